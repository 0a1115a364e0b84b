/** Writes the codecs of the formats that carry fields by name: JSON, and BSON for storage. */
@NullMarked
package tare.codecs.generator.keyed;

import org.jspecify.annotations.NullMarked;

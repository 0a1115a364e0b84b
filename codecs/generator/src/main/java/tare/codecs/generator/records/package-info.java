/** Reads a schema from compiled records. Nothing else in the generator reflects. */
@NullMarked
package tare.codecs.generator.records;

import org.jspecify.annotations.NullMarked;

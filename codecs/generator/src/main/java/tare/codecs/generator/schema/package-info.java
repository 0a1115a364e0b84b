/** The one description of a message type, which is all that the writers know. */
@NullMarked
package tare.codecs.generator.schema;

import org.jspecify.annotations.NullMarked;

/** Writes the .proto and the .fbs. */
@NullMarked
package tare.codecs.generator.idl;

import org.jspecify.annotations.NullMarked;

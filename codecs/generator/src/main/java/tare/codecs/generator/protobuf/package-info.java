/** Writes the two Protocol Buffers codecs. */
@NullMarked
package tare.codecs.generator.protobuf;

import org.jspecify.annotations.NullMarked;

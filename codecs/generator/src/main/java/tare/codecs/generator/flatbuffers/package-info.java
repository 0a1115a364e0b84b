/** Writes the two FlatBuffers codecs. */
@NullMarked
package tare.codecs.generator.flatbuffers;

import org.jspecify.annotations.NullMarked;

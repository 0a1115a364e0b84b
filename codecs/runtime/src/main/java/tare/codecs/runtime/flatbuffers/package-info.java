/** The FlatBuffers wire format. */
@NullMarked
package tare.codecs.runtime.flatbuffers;

import org.jspecify.annotations.NullMarked;

/** The Protocol Buffers wire format. */
@NullMarked
package tare.codecs.runtime.protobuf;

import org.jspecify.annotations.NullMarked;

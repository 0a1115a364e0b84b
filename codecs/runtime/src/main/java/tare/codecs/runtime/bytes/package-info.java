/** Byte-level work that the formats share. */
@NullMarked
package tare.codecs.runtime.bytes;

import org.jspecify.annotations.NullMarked;

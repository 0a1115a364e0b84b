/** Bytes on the wire: the account of one capture, and the result saved in {@code wire.json}. */
@NullMarked
package tare.report.wire;

import org.jspecify.annotations.NullMarked;

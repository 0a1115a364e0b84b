/** Turns the packets of a capture into its report. */
@NullMarked
package tare.captures.analysis;

import org.jspecify.annotations.NullMarked;

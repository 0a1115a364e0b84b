/** Puts TCP's payload in order, and sees that each of its bytes is attributed exactly once. */
@NullMarked
package tare.captures.reassembly;

import org.jspecify.annotations.NullMarked;

/** The command line of {@code captures.jar}. */
@NullMarked
package tare.captures;

import org.jspecify.annotations.NullMarked;

/** Records the service's traffic case by case, and saves the result. */
@NullMarked
package tare.captures.recording;

import org.jspecify.annotations.NullMarked;

/** What every measuring level needs, whatever it measures. */
@NullMarked
package tare.rig;

import org.jspecify.annotations.NullMarked;

/** Gatling's virtual users: when each sends, and how its request is timed. */
@NullMarked
package tare.gatling.load;

import org.jspecify.annotations.NullMarked;

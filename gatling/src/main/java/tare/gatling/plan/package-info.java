/** Turns a suite and the user's options into cases, and the order in which they are measured. */
@NullMarked
package tare.gatling.plan;

import org.jspecify.annotations.NullMarked;

/**
 * Carries out a plan: starts and warms the servers, takes the turns, and saves what they measure.
 */
@NullMarked
package tare.gatling.run;

import org.jspecify.annotations.NullMarked;

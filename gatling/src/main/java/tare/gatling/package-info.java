/** The two ways into a latency run: gatling.jar, and the simulation that Gatling starts. */
@NullMarked
package tare.gatling;

import org.jspecify.annotations.NullMarked;

/** The requests of a case, encoded beforehand, and what a right reply to each is. */
@NullMarked
package tare.gatling.traffic;

import org.jspecify.annotations.NullMarked;

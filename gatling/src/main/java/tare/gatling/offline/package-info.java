/**
 * Keeps Gatling from calling out. The JDK finds these classes itself, however Gatling is started.
 */
@NullMarked
package tare.gatling.offline;

import org.jspecify.annotations.NullMarked;

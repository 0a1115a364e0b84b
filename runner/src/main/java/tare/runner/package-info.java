/** Runs the chosen levels from the Maven build, one after another. */
@NullMarked
package tare.runner;

import org.jspecify.annotations.NullMarked;

/** Carries out a plan: launches the forks and saves what they measure. */
@NullMarked
package tare.jmh.run;

import org.jspecify.annotations.NullMarked;

/** The command line of {@code benchmarks.jar}. */
@NullMarked
package tare.jmh;

import org.jspecify.annotations.NullMarked;

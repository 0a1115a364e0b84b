/** The timed code. Each class also runs under JMH's own command line. */
@NullMarked
package tare.jmh.benchmarks;

import org.jspecify.annotations.NullMarked;

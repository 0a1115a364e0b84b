/** Warms a fork until it reaches a steady state, which JMH's fixed iteration count cannot do. */
@NullMarked
package tare.jmh.warmup;

import org.jspecify.annotations.NullMarked;

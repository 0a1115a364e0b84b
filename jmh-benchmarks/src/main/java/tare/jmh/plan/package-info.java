/** Which forks a run launches, and in what order. Nothing here measures. */
@NullMarked
package tare.jmh.plan;

import org.jspecify.annotations.NullMarked;

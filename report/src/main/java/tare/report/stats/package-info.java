/** Means, ratios and their 95% intervals, from independent samples such as forks. */
@NullMarked
package tare.report.stats;

import org.jspecify.annotations.NullMarked;

/** What the latency level measured, which of it counts, and how the formats compare. */
@NullMarked
package tare.report.latency;

import org.jspecify.annotations.NullMarked;

/** Latency and body sizes, for Prometheus. */
@NullMarked
package tare.service.metrics;

import org.jspecify.annotations.NullMarked;

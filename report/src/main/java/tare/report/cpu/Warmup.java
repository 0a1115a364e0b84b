package tare.report.cpu;

/**
 * The outcome of one fork's warm-up to a steady state.
 *
 * @param steady false if the timeout expired first
 */
public record Warmup(long millis, boolean steady) {}

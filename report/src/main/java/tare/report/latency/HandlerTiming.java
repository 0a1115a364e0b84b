package tare.report.latency;

import java.util.List;
import tare.report.cpu.Fork;

/** A request through Spring's dispatcher, with no socket and no load, as JMH timed it. */
public record HandlerTiming(LoadCase subject, List<Fork> forks) {}

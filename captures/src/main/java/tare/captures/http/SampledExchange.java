package tare.captures.http;

import tare.report.wire.Exchange;

/** A finished exchange, with what its two bodies contribute to the compression estimate. */
public record SampledExchange(
    Exchange exchange, CompressionSample requestSample, CompressionSample responseSample) {}

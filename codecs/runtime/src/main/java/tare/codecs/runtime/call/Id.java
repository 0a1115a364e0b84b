package tare.codecs.runtime.call;

/** Names one stored message. */
public record Id(String id) {}

package tare.codecs.conformance.model;

public record Label(String text, long weight) {}

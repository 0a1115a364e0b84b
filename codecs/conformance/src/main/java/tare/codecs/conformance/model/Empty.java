package tare.codecs.conformance.model;

public record Empty() {}

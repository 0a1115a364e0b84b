package tare.model.report;

public record Price(String categoryA, String categoryB, String categoryC) {}

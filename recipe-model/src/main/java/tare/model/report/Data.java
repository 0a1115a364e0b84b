package tare.model.report;

public record Data(Transaction transaction) {}

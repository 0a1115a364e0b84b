package tare.model.report;

public record Transaction(String type, String uuid, String pointCode) {}

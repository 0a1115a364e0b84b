package tare.model.report;

public record Employee(String name, String surname, String code) {}

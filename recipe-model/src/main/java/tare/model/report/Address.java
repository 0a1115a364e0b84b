package tare.model.report;

public record Address(String code, String country, String street, String apartment) {}

package tare.model.report;

public record Owner(String uuid, String secret) {}

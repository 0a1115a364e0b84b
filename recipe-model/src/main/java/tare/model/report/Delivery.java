package tare.model.report;

public record Delivery(String company, Address address) {}

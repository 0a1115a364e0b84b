package tare.model.report;

public record Goods(String name, int amount, String code) {}

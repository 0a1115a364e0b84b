package tare.model.recipe;

public record Ingredient(String name, String description) {}

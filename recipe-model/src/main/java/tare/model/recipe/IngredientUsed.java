package tare.model.recipe;

/** How much of an ingredient a recipe takes. */
public record IngredientUsed(Ingredient ingredient, int quantity, Unit unit) {}

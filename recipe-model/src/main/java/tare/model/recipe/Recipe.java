package tare.model.recipe;

import java.util.List;

/** A dish and what goes into it. */
public record Recipe(String name, String description, List<IngredientUsed> ingredients) {
  /** What a list of recipes shows: the name and the number of ingredients. */
  public record Peek(String name, int ingredients) {}
}

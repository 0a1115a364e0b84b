package tare.service.rules;

import java.util.Map;
import tare.model.event.Event;
import tare.model.recipe.IngredientUsed;
import tare.model.recipe.Recipe;
import tare.model.report.Report;

/** The rules of one type of message. */
public interface Rules<T> {
  void check(T message, FaultList faults);

  /** Rules that the message's projection is enough for, so that validation can {@code peek}. */
  interface Peeking<T> extends Rules<T> {
    void checkProjection(Object projection, FaultList faults);
  }

  /** A type with no rules of its own accepts every well-formed message. */
  @SuppressWarnings("unchecked") // Each entry's rules are for its key.
  static <T> Rules<T> of(Class<T> type) {
    Map<Class<?>, Rules<?>> byType =
        Map.of(
            Recipe.class, (Rules<Recipe>) Rules::checkRecipe,
            Event.class, (Rules<Event>) Rules::checkEvent,
            Report.class, new ReportRules());
    return (Rules<T>) byType.getOrDefault(type, (message, faults) -> {});
  }

  private static void checkRecipe(Recipe recipe, FaultList faults) {
    faults.needText(recipe.name(), "name");
    for (int i = 0; i < recipe.ingredients().size(); i++) {
      IngredientUsed used = recipe.ingredients().get(i);
      faults.needText(used.ingredient().name(), "ingredients[].ingredient.name", i);
      if (used.quantity() <= 0) {
        faults.add("ingredients[].quantity", i, "must be above 0");
      }
    }
  }

  private static void checkEvent(Event event, FaultList faults) {
    faults.needText(event.type(), "type");
    faults.needText(event.source(), "source");
  }
}

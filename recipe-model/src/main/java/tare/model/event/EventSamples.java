package tare.model.event;

import java.time.Instant;
import java.util.List;
import tare.model.sample.Dice;
import tare.model.sample.Phrases;
import tare.model.sample.Vocabulary;

/** Seeded events. */
public final class EventSamples {
  private static final List<String> ACTIONS =
      List.of(
          "approved",
          "archived",
          "created",
          "deleted",
          "exported",
          "locked",
          "rejected",
          "shared",
          "updated",
          "viewed");

  private EventSamples() {}

  /** Gives the same event for the same index, on every machine. */
  public static Event event(int index) {
    Dice dice = Dice.seeded("event", index);
    // Only two of the five strings are free text.
    Phrases phrases = new Phrases(dice, 25);
    return new Event(
        Vocabulary.TRADE.word(dice) + "." + dice.pick(ACTIONS),
        phrases.title(Vocabulary.TRADE, 2, 4),
        "/" + Vocabulary.TRADE.word(dice) + "/" + dice.uuid(),
        Instant.ofEpochMilli(dice.epochMillis()).toString(),
        phrases.sentence(Vocabulary.TRADE, 5, 24));
  }
}

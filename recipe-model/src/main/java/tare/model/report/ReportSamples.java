package tare.model.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import tare.model.sample.Dice;
import tare.model.sample.Phrases;
import tare.model.sample.Vocabulary;

/** Seeded reports. */
public final class ReportSamples {
  private static final List<String> TRANSACTION_TYPES =
      List.of("CARD", "CASH", "CREDIT_NOTE", "DIRECT_DEBIT", "INVOICE", "REFUND", "TRANSFER");
  private static final List<String> COUNTRIES =
      List.of("AU", "BR", "CA", "CN", "CZ", "DE", "ES", "FR", "GB", "IN", "JP", "KE", "MX", "US");

  private final Dice dice;
  private final Phrases phrases;

  private ReportSamples(Dice dice) {
    this.dice = dice;
    // Two strings in three are codes, which are always ASCII.
    this.phrases = new Phrases(dice, 30);
  }

  /** Gives the same report of 8 to 12 documents for the same index, on every machine. */
  public static Report report(int index) {
    ReportSamples samples = new ReportSamples(Dice.seeded("report", index));
    return new Report(samples.several(8, 12, samples::document));
  }

  private Document document() {
    return new Document(
        phrases.title(Vocabulary.TRADE, 2, 5),
        new Department(dice.code("AA-999"), dice.epochMillis(), employee()),
        new Price(money(), money(), money()),
        new Owner(dice.uuid(), dice.token(dice.between(12, 24))),
        new Data(
            new Transaction(dice.copyOfOne(TRANSACTION_TYPES), dice.uuid(), dice.code("A99999"))),
        new Delivery(phrases.title(Vocabulary.TRADE, 1, 3), address()),
        several(1, 5, this::goods));
  }

  private Employee employee() {
    return new Employee(
        phrases.title(Vocabulary.NAMES, 1, 1),
        phrases.title(Vocabulary.NAMES, 1, 1),
        dice.code("A999999"));
  }

  private Address address() {
    return new Address(
        dice.code(dice.percent(70) ? "99999" : "AA9 9AA"),
        dice.copyOfOne(COUNTRIES),
        dice.between(1, 400) + " " + phrases.title(Vocabulary.TRADE, 2, 3),
        dice.between(1, 120) + dice.code(dice.percent(25) ? "A" : ""));
  }

  private Goods goods() {
    return new Goods(
        phrases.words(Vocabulary.FOODS, 1, 4),
        1 + (int) dice.ofAnySize(11),
        dice.code("9999999999999"));
  }

  private String money() {
    return dice.ofAnySize(14) + dice.code(".99");
  }

  private <E> List<E> several(int min, int max, Supplier<E> maker) {
    int count = dice.between(min, max);
    List<E> items = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      items.add(maker.get());
    }
    return items;
  }
}

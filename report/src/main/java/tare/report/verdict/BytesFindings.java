package tare.report.verdict;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tare.report.findings.Choice;
import tare.report.findings.Saving;
import tare.report.verdict.Threshold.Standing;

/** What the format does to the bytes, under the same compression. */
final class BytesFindings {
  static final String TOPIC = "Bytes";

  private BytesFindings() {}

  static Finding formats(Sizes sizes) {
    if (!sizes.comparesFormats()) {
      return Finding.unjudged(TOPIC, Verdict.NEEDS_RIVALS);
    }
    List<Advice.Move> moves = new ArrayList<>();
    List<String> reasons = new ArrayList<>();
    for (Sizes.Entry json : sizes.of(Verdict.JSON)) {
      String condition = Units.with(json.compression());
      Map<String, String> effects = new LinkedHashMap<>();
      for (String format : sizes.rivalsOfJson()) {
        Optional<Saving> saving =
            sizes.find(format, json.compression()).map(rival -> sizes.saving(json, rival));
        effects.put(
            format,
            saving.map(each -> Units.inBytes(each, json.bytes())).orElse("was not measured"));
        Standing standing =
            saving.map(each -> Threshold.BYTES.judge(each, json.bytes())).orElse(Standing.UNKNOWN);
        moves.add(new Advice.Move(format, condition, standing));
      }
      reasons.add(
          "%s, JSON takes %s%s. %s."
              .formatted(
                  Units.capitalized(condition),
                  Units.bytes(json.bytes()),
                  sizes.onTheWire() ? " on the wire" : "",
                  Units.capitalized(Units.effects(effects))));
    }
    return Finding.advising(
        TOPIC,
        moves,
        compressedJsonBeatsAMove(sizes) ? "Compressing JSON saves more, with no move." : "",
        reasons,
        Threshold.BYTES.statement() + " " + sizes.scope());
  }

  /** Whether JSON at its smallest is clearly smaller than whatever a move that pays leads to. */
  private static boolean compressedJsonBeatsAMove(Sizes sizes) {
    Sizes.Entry least = sizes.smallest(Verdict.JSON);
    return sizes.of(Verdict.JSON).stream()
        .flatMap(json ->
            sizes.rivalsOfJson().stream()
                .flatMap(format -> sizes.find(format, json.compression()).stream())
                .filter(rival ->
                    Threshold.BYTES.judge(sizes.saving(json, rival), json.bytes())
                        != Standing.FALLS_SHORT))
        .allMatch(rival -> sizes.saving(rival, least).clearGain());
  }

  /** JSON at its smallest, beside each other format at its smallest. */
  static List<String> stayingOnJson(Sizes sizes) {
    if (!sizes.comparesFormats()) {
      return List.of();
    }
    return List.of(
        "At its smallest%s takes %s, against %s."
            .formatted(
                sizes.onTheWire() ? " on the wire, JSON" : ", a JSON body",
                smallest(sizes, Verdict.JSON),
                Units.list(
                    sizes.rivalsOfJson().stream()
                        .map(format -> smallest(sizes, format) + " for " + format)
                        .toList(),
                    "and")));
  }

  private static String smallest(Sizes sizes, String format) {
    Sizes.Entry least = sizes.smallest(format);
    boolean plain = least.compression().equals(Choice.UNCOMPRESSED);
    return Units.bytes(least.bytes()) + " (" + (plain ? "uncompressed" : least.compression()) + ")";
  }
}

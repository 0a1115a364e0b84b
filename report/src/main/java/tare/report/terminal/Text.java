package tare.report.terminal;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import tare.report.cpu.CodecInfo;
import tare.report.findings.Cost;
import tare.report.result.Provenance;
import tare.report.stats.Estimate;
import tare.report.stats.Interval;
import tare.report.stats.Ratio;

/** How figures are spelled, the same in every locale. */
public final class Text {
  public static final String MISSING = "not run";
  public static final String NOT_STEADY = "no steady state";
  private static final int WIDTH = 100;
  private static final double GIBIBYTE = 1 << 30;

  private Text() {}

  /** When, where and how a run was made. */
  public static List<String> heading(String suite, Provenance provenance) {
    Provenance.Jvm jvm = provenance.jvm();
    return List.of(
        "Tare, %s suite, %s: %s".formatted(suite, provenance.started(), provenance.command()),
        machine(provenance.machine()),
        "%s %s %s".formatted(jvm.name(), jvm.version(), String.join(" ", jvm.arguments())).strip());
  }

  public static String machine(Provenance.Machine machine) {
    return "%s, %s, %s GiB, %s"
        .formatted(
            machine.processor(),
            count(machine.cores(), "core"),
            rounded(machine.memoryBytes() / GIBIBYTE),
            machine.system());
  }

  /** Such as "gzip-6, zstd-3". */
  public static String levels(Map<String, Integer> compressionLevels) {
    return new TreeMap<>(compressionLevels)
        .entrySet().stream()
            .map(level -> level.getKey() + "-" + level.getValue())
            .collect(joining(", "));
  }

  public static String inconclusive(String suite) {
    return "A "
        + suite
        + " run only shows that everything works. Its times are no basis for a decision.";
  }

  public static String paragraphs(List<String> paragraphs) {
    return paragraphs.stream().map(Text::wrap).collect(joining("\n"));
  }

  /** Sets the blocks that hold something apart by empty lines. */
  public static String blocks(List<String> blocks) {
    return blocks.stream().filter(block -> !block.isEmpty()).collect(joining("\n\n", "", "\n"));
  }

  /** Three significant digits: no timing here is known better than that. */
  public static String rounded(double value) {
    BigDecimal digits = BigDecimal.valueOf(value).round(new MathContext(3));
    int decimals = Math.max(0, Math.min(2, 3 - digits.precision() + digits.scale()));
    return String.format(Locale.ROOT, "%,." + decimals + "f", digits);
  }

  public static String whole(double value) {
    return whole(Math.round(value));
  }

  public static String whole(long value) {
    return String.format(Locale.ROOT, "%,d", value);
  }

  public static String bytes(OptionalDouble value) {
    return value.isPresent() ? whole(value.getAsDouble()) : "-";
  }

  public static String count(long count, String noun) {
    return whole(count) + " " + noun + (count == 1 ? "" : "s");
  }

  public static String name(CodecInfo codec) {
    return codec.name() + (codec.checksInput() ? "" : "*");
  }

  public static String time(Cost cost) {
    return cost.nanos()
        .map(nanos -> (cost.trending() ? "! " : "") + rounded(nanos.mean()) + margin(nanos))
        .orElse(cost.hasWarmupTimedOut() ? NOT_STEADY : MISSING);
  }

  public static String forks(Cost cost) {
    return whole(cost.nanos().map(Estimate::count).orElse(0));
  }

  public static String speed(Optional<Ratio> speed) {
    return speed.map(Text::speed).orElse("-");
  }

  private static String speed(Ratio speed) {
    return switch (speed.verdict()) {
      case UNKNOWN -> rounded(speed.value()) + "x?";
      case TIE -> "tie" + range(speed);
      case ABOVE_ONE, BELOW_ONE -> rounded(speed.value()) + "x" + range(speed);
    };
  }

  public static String range(Ratio ratio) {
    return ratio
        .interval()
        .map(range -> " (" + rounded(range.low()) + "-" + rounded(range.high()) + ")")
        .orElse("");
  }

  /** Rounds up, so that a margin is never shown smaller than it is. */
  public static String margin(Estimate estimate) {
    Optional<Interval> interval = estimate.interval();
    if (interval.isEmpty() || estimate.mean() <= 0) {
      return "";
    }
    double percent = Math.ceil(100 * (interval.get().high() - estimate.mean()) / estimate.mean());
    return String.format(Locale.ROOT, " %5s", "+-" + whole(percent) + "%");
  }

  /** Breaks a paragraph at spaces. */
  public static String wrap(String paragraph) {
    StringBuilder text = new StringBuilder();
    int lineStart = 0;
    for (String word : paragraph.split(" ", -1)) {
      if (text.length() > lineStart && text.length() - lineStart + 1 + word.length() > WIDTH) {
        lineStart = text.append('\n').length();
        text.append(' ');
      }
      text.append(text.isEmpty() ? "" : " ").append(word);
    }
    return text.toString();
  }
}

package tare.report.verdict;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tare.report.cpu.CpuResult;
import tare.report.findings.Choice;
import tare.report.findings.CompressionTrade;
import tare.report.findings.Cost;
import tare.report.findings.Saving;
import tare.report.stats.Interval;
import tare.report.stats.Ratio;
import tare.report.verdict.Threshold.Standing;

/** Whether to compress: JSON if the run had it, and otherwise its first format. */
record CompressionFinding(Sizes sizes, Optional<CpuResult> cpu, String workload) {
  static final String TOPIC = "Compression";

  /** One compression of one format. */
  private record Option(
      String name, Saving saving, double before, Optional<CompressionTrade> trade) {
    Standing standing() {
      return Threshold.BYTES.judge(saving, before);
    }

    Optional<Interval> breakEven() {
      return trade.flatMap(CompressionTrade::breakEven).flatMap(Ratio::interval);
    }

    /** The low end of the interval: on any slower link, the data supports that it pays. */
    Optional<String> link() {
      return breakEven()
          .map(range ->
              "with %s on links slower than %s\u00a0Mbit/s"
                  .formatted(name, Units.atMost(range.low())));
    }
  }

  Finding finding() {
    List<String> formats = sizes.formats();
    String format =
        formats.contains(Verdict.JSON) || formats.isEmpty() ? Verdict.JSON : formats.get(0);
    List<Option> options = options(format);
    if (options.isEmpty()) {
      return Finding.unjudged(TOPIC, "The run has no compressed sizes of a stock codec.");
    }
    boolean timed = options.stream().anyMatch(option -> option.breakEven().isPresent());
    List<String> reasons = new ArrayList<>();
    options.forEach(option -> reasons.add(describe(format, option)));
    formats.stream()
        .filter(other -> timed && !other.equals(format))
        .forEach(other -> reasons.add(advise(other)));
    boolean unsettled =
        formats.stream()
            .flatMap(each -> options(each).stream())
            .flatMap(option -> option.trade().stream())
            .anyMatch(CompressionTrade::trending);
    return new Finding(
        TOPIC,
        Optional.empty(),
        advise(format),
        reasons,
        String.join(" ", Threshold.BYTES.statement(), sizes.scope())
            + (timed
                ? " On such links, compression saves more transfer time than it takes CPU time."
                : "")
            + (unsettled ? Verdict.UNSETTLED : ""));
  }

  private String advise(String format) {
    List<Option> options = options(format);
    List<Option> worthwhile =
        options.stream().filter(option -> option.standing() == Standing.CLEARS).toList();
    if (worthwhile.isEmpty()) {
      return !options.isEmpty()
              && options.stream().allMatch(option -> option.standing() == Standing.FALLS_SHORT)
          ? "Do not compress " + format + ": no saving reaches the threshold."
          : "This run cannot tell whether to compress " + format + ".";
    }
    List<String> links = worthwhile.stream().flatMap(option -> option.link().stream()).toList();
    return links.isEmpty()
        ? "Compression makes %s smaller; whether that is worth its time is not known from this run."
            .formatted(format)
        : "Compress %s %s.".formatted(format, String.join(", or ", links));
  }

  private static String describe(String format, Option option) {
    return "On %s, %s %s%s."
        .formatted(
            format,
            option.name(),
            Units.inBytes(option.saving(), option.before()),
            option
                .trade()
                .map(trade ->
                    ", and costs the sender %s and the receiver %s"
                        .formatted(micros(trade.compress()), micros(trade.decompress())))
                .orElse(""));
  }

  private static String micros(Cost cost) {
    return Units.micros(cost.nanos().orElseThrow().mean() / 1e3);
  }

  private List<Option> options(String format) {
    List<Option> options = new ArrayList<>();
    for (Sizes.Entry plain : sizes.find(format, Choice.UNCOMPRESSED).stream().toList()) {
      for (Sizes.Entry packed : sizes.of(format)) {
        if (!packed.equals(plain)) {
          options.add(
              new Option(
                  packed.compression(),
                  sizes.saving(plain, packed),
                  plain.bytes(),
                  trade(format, packed.compression())));
        }
      }
    }
    return options;
  }

  private Optional<CompressionTrade> trade(String format, String compression) {
    return cpu.flatMap(result ->
        result.workload(workload).stream()
            .flatMap(each -> CompressionTrade.ofFormat(result, each, format).stream())
            .filter(trade -> trade.compression().equals(compression))
            .findFirst());
  }
}

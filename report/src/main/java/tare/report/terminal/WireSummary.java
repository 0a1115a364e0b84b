package tare.report.terminal;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tare.report.result.Status;
import tare.report.wire.WireCase;
import tare.report.wire.WireMeasurement;
import tare.report.wire.WireResult;

/** What a recording prints at its end. */
public final class WireSummary {
  private static final int ETHERNET_MTU = 1500;

  private WireSummary() {}

  public static String of(WireResult result) {
    List<String> blocks = new ArrayList<>(List.of(setting(result)));
    var tables = new WireTables(result);
    blocks.addAll(tables.sideBySide(true));
    blocks.addAll(tables.sideBySide(false));
    blocks.addAll(tables.parts());
    blocks.addAll(enlarged(result));
    blocks.addAll(headers(result));
    blocks.addAll(warnings(result));
    return String.join("\n\n", blocks);
  }

  /** How the captures were made, and then any doubt that follows from it. */
  public static List<String> setting(WireResult.Settings settings) {
    List<String> lines = new ArrayList<>();
    lines.add(
        "Bytes on the wire, %s suite: %s, MTU %s, Wireshark %s, no TLS, %s."
            .formatted(
                settings.suite(),
                settings.isolated() ? "a private network namespace" : "this machine's loopback",
                Text.whole(settings.mtu()),
                settings.wireshark(),
                Text.levels(settings.compressionLevels())));
    if (!settings.isolated() || settings.mtu() != ETHERNET_MTU) {
      lines.add(
          "Loopback sends far larger packets than a real link, so packet counts, TCP/IP headers and"
              + " ACKs are too low for large messages.");
    }
    return lines;
  }

  private static String setting(WireResult result) {
    List<String> lines = new ArrayList<>(setting(result.settings()));
    if (!result.settings().conclusive()) {
      lines.add("This suite only shows that everything runs.");
    }
    lines.addAll(PayloadSummary.paragraphs(result.provenance().payload()));
    if (result.status() != Status.COMPLETE) {
      lines.add(
          "The run %s after %s of %s. %s"
              .formatted(
                  result.status() == Status.FAILED ? "failed" : "was stopped",
                  result.measurements().size(),
                  Text.count(result.plannedCases(), "case"),
                  result.failure() == null ? "" : result.failure())
              .strip());
    }
    return lines.stream().map(Text::wrap).collect(joining("\n"));
  }

  private static List<String> enlarged(WireResult result) {
    Stream<String> lines =
        grouped(result, each -> each.enlarged() > 0, each -> each.workload() + ", " + each.codec())
            .entrySet()
            .stream()
            .map(group -> group.getKey() + ": " + whereEnlarged(group.getValue()));
    return listed("Compression made bodies larger", lines);
  }

  private static String whereEnlarged(List<WireMeasurement> measurements) {
    return measurements.stream()
        .flatMap(each ->
            Stream.of(true, false)
                .filter(sent -> (sent ? each.requests() : each.responses()).enlarged() > 0)
                .map(sent -> body(each.subject(), sent)))
        .distinct()
        .collect(joining(", "));
  }

  /** A message travels in the request of a save, and in the response of anything else. */
  private static String body(WireCase subject, boolean request) {
    boolean message = request == (subject.operation() == WireCase.Operation.SAVE);
    String what =
        !message
            ? "gRPC's ids and ranges"
            : subject.operation() == WireCase.Operation.PAGE ? "pages" : "messages";
    return what + " under " + subject.compression();
  }

  private static List<String> headers(WireResult result) {
    Stream<String> lines =
        grouped(
                result,
                each -> true,
                each ->
                    each.protocol().title()
                        + (each.operation() == WireCase.Operation.SAVE ? " save" : " get and page"))
            .entrySet()
            .stream()
            .map(group -> group.getKey() + ": " + headerNames(group.getValue()));
    return listed(
        "The client's headers, the same for every format; those in brackets only to compress. Their"
            + " values are in "
            + WireResult.FILE_NAME,
        lines);
  }

  private static String headerNames(List<WireMeasurement> measurements) {
    List<String> plain =
        names(measurements.stream().filter(each -> !each.subject().compressed())).toList();
    return names(measurements.stream())
        .map(name -> plain.contains(name) ? name : "[" + name + "]")
        .collect(joining(", "));
  }

  private static Stream<String> names(Stream<WireMeasurement> measurements) {
    return measurements
        .flatMap(each -> each.requestHeaders().stream())
        .map(header -> header.split(": ", 2)[0])
        .distinct();
  }

  private static List<String> warnings(WireResult result) {
    long flagged =
        result.measurements().stream().filter(each -> !each.warnings().isEmpty()).count();
    return flagged == 0
        ? List.of()
        : List.of(
            Text.wrap(
                ("TCP resent or reordered a packet in %s of %s, as it does on a busy machine. %s flags each."
                        + " Resent bytes are in none of the sums above.")
                    .formatted(
                        flagged,
                        Text.count(result.measurements().size(), "capture"),
                        WireResult.FILE_NAME)));
  }

  private static Map<String, List<WireMeasurement>> grouped(
      WireResult result, Predicate<WireMeasurement> wanted, Function<WireCase, String> name) {
    return result.measurements().stream()
        .filter(wanted)
        .collect(groupingBy(each -> name.apply(each.subject()), LinkedHashMap::new, toList()));
  }

  private static List<String> listed(String title, Stream<String> lines) {
    String list = lines.map(line -> Text.wrap("- " + line)).collect(joining("\n"));
    return list.isEmpty() ? List.of() : List.of(Text.wrap(title) + "\n" + list);
  }
}

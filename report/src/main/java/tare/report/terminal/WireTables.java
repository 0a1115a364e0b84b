package tare.report.terminal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import tare.report.cpu.CodecInfo;
import tare.report.wire.Part;
import tare.report.wire.WireCase;
import tare.report.wire.WireMeasurement;
import tare.report.wire.WireResult;

/** A recording's figures, as means for one exchange. */
final class WireTables {
  private final WireResult result;
  private final List<String> codecs;
  private final List<WireCase> cases;

  WireTables(WireResult result) {
    this.result = result;
    codecs = result.codecs().stream().map(CodecInfo::name).toList();
    List<String> workloads = result.workloads().stream().map(WireResult.Workload::name).toList();
    cases =
        result.measurements().stream()
            .map(WireMeasurement::subject)
            .sorted(
                Comparator.comparingInt((WireCase each) -> workloads.indexOf(each.workload()))
                    .thenComparing(WireCase::operation)
                    .thenComparing(WireCase::protocol))
            .toList();
  }

  /** The formats side by side. For new connections, the uncompressed cases tell the story. */
  List<String> sideBySide(boolean reused) {
    List<String> header = new ArrayList<>(List.of("", ""));
    for (String codec : codecs) {
      header.add(codec);
      if (!codec.equals(result.settings().baseline())) {
        header.add("saves");
      }
    }
    var table = new TextTable(2, header);
    String section = "";
    for (WireCase row : rows(reused)) {
      if (!section.equals(heading(row))) {
        section = heading(row);
        table.startWideSection(section);
      }
      table.add(cells(row));
    }
    return table.titled(
        reused
            ? ("Mean bytes an exchange on a reused connection, as payload / on the wire, and what"
                    + " each saves against %s, as payload / on the wire. gRPC is held to %1$s over"
                    + " HTTP/2, so its saving includes the change of protocol. A ! marks where"
                    + " compressing put more on the wire.")
                .formatted(result.settings().baseline())
            : "The same on a new connection for each exchange, uncompressed.");
  }

  private List<WireCase> rows(boolean reused) {
    return cases.stream()
        .filter(each -> each.reused() == reused && (reused || !each.compressed()))
        .map(each -> each.withCodec("", each.protocol()))
        .distinct()
        .toList();
  }

  private String heading(WireCase row) {
    int pageSize =
        result.workloads().stream()
            .filter(workload -> workload.name().equals(row.workload()))
            .mapToInt(WireResult.Workload::pageSize)
            .sum();
    boolean page = row.operation() == WireCase.Operation.PAGE;
    return row.workload() + ", " + row.operation().label() + (page ? " of " + pageSize : "");
  }

  private List<String> cells(WireCase row) {
    List<String> cells = new ArrayList<>(List.of(row.protocol().title(), row.compression()));
    for (String codec : codecs) {
      Optional<WireMeasurement> found = result.find(row.withCodec(codec, row.protocol()));
      cells.add(found.map(this::bytes).orElse("-"));
      if (!codec.equals(result.settings().baseline())) {
        cells.add(found.flatMap(this::savings).orElse("-"));
      }
    }
    return cells;
  }

  private String bytes(WireMeasurement measured) {
    boolean worse =
        result
            .find(measured.subject().uncompressed())
            .filter(plain -> measured.wire() > plain.wire())
            .isPresent();
    return (worse ? "! " : "")
        + Text.whole(measured.payload())
        + " / "
        + Text.whole(measured.wire());
  }

  private Optional<String> savings(WireMeasurement measured) {
    if (!result.provenance().ranksFormats()) {
      return Optional.of("unranked");
    }
    return result
        .baselineOf(measured.subject())
        .map(baseline ->
            "%s / %4s"
                .formatted(
                    saving(baseline, measured, WireMeasurement::payload),
                    saving(baseline, measured, WireMeasurement::wire)));
  }

  private static String saving(
      WireMeasurement baseline, WireMeasurement measured, ToDoubleFunction<WireMeasurement> bytes) {
    double before = bytes.applyAsDouble(baseline);
    return before == 0 ? "-" : Text.whole(100 * (1 - bytes.applyAsDouble(measured) / before)) + "%";
  }

  /** Where the bytes go, for the first workload and operation. */
  List<String> parts() {
    if (cases.isEmpty()) {
      return List.of();
    }
    String shown = heading(cases.get(0));
    var table =
        new TextTable(
            1,
            "",
            "body",
            "headers",
            "framing",
            "TCP/IP",
            "link",
            "ACKs",
            "connection",
            "total",
            "packets");
    String section = "";
    for (WireCase subject :
        cases.stream()
            .filter(each -> heading(each).equals(shown) && !each.compressed())
            .sorted(Comparator.comparing(WireCase::protocol).thenComparing(each -> !each.reused()))
            .toList()) {
      String heading = subject.protocol().title() + (subject.reused() ? ", reused" : ", new");
      if (!heading.equals(section)) {
        section = heading;
        table.startWideSection(heading);
      }
      table.add(parts(result.find(subject).orElseThrow()));
    }
    return table.titled(
        "Where the bytes go: %s, uncompressed. The connection's are set-up, teardown and HTTP/2's"
                .formatted(shown)
            + " control frames.");
  }

  private static List<String> parts(WireMeasurement measured) {
    List<String> cells = new ArrayList<>(List.of(measured.subject().codec()));
    Stream.of(
            measured.payload(),
            measured.mean(Part.HEADERS),
            measured.mean(Part.CHUNK_FRAMING, Part.HTTP2_FRAMING, Part.GRPC_FRAMING),
            measured.mean(Part.TCP_IP),
            measured.mean(Part.LINK),
            measured.mean(Part.BARE_ACKS),
            measured.mean(Part.SET_UP, Part.TEARDOWN, Part.HTTP2_CONTROL),
            measured.wire())
        .forEach(bytes -> cells.add(Text.whole(bytes)));
    cells.add(Text.rounded((double) measured.packets() / measured.exchanges()));
    return cells;
  }
}

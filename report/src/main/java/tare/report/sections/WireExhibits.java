package tare.report.sections;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import tare.report.cpu.CodecInfo;
import tare.report.document.Block;
import tare.report.document.Cell;
import tare.report.document.Chart;
import tare.report.document.Table.Sheet;
import tare.report.findings.Saving;
import tare.report.terminal.Text;
import tare.report.verdict.Units;
import tare.report.wire.Part;
import tare.report.wire.WireCase;
import tare.report.wire.WireMeasurement;
import tare.report.wire.WireResult;

/** Where one workload's bytes go. A save on a reused connection is drawn; the rest is folded. */
record WireExhibits(WireResult result, String workload) {
  private record Layer(String title, List<Part> parts) {
    double mean(WireMeasurement measured) {
      return measured.mean(parts.toArray(Part[]::new));
    }
  }

  private static final List<Layer> LAYERS =
      List.of(
          new Layer("Body", List.of(Part.BODY)),
          new Layer(
              "Headers and framing",
              List.of(Part.HEADERS, Part.CHUNK_FRAMING, Part.HTTP2_FRAMING, Part.GRPC_FRAMING)),
          new Layer("TCP/IP and link", List.of(Part.TCP_IP, Part.LINK)),
          new Layer(
              "ACKs and connection",
              List.of(Part.BARE_ACKS, Part.SET_UP, Part.TEARDOWN, Part.HTTP2_CONTROL)));

  List<Block> blocks() {
    Exhibit saves = exhibit();
    Exhibit others = exhibit();
    result.measurements().stream()
        .filter(each -> each.subject().workload().equals(workload))
        .sorted(
            Comparator.comparing(
                WireMeasurement::subject,
                Comparator.comparing((WireCase each) -> !each.reused())
                    .thenComparing(WireCase::operation)
                    .thenComparing(WireCase::compressed)
                    .thenComparing(WireCase::compression)
                    .thenComparing(WireCase::protocol)))
        .forEach(each ->
            add(
                each.subject().reused() && each.subject().operation() == WireCase.Operation.SAVE
                    ? saves
                    : others,
                each));
    List<Block> blocks =
        new ArrayList<>(
            saves.figure(
                Chart.Kind.STACKS,
                "a save on a reused connection",
                "bytes an exchange",
                "",
                "Mean bytes in both directions, without any that TCP resent. A saving is against JSON under the same compression; gRPC is held to JSON over HTTP/2, so its saving includes the change of protocol. Packet boundaries depend on timing, so a difference of up to 66 bytes or 3% is a tie."));
    List<Block> rest = others.table("the other exchanges", "");
    if (!rest.isEmpty()) {
      blocks.add(new Block.Fold("Gets, pages and new connections of " + workload, rest));
    }
    return blocks;
  }

  private Exhibit exhibit() {
    List<String> columns = new ArrayList<>(List.of("Exchange", "Protocol", "Codec"));
    LAYERS.forEach(layer -> columns.add(layer.title()));
    columns.addAll(List.of("In all, bytes", "Saving, bytes", "Packets"));
    return new Exhibit(Sheet.WIRE, workload, columns);
  }

  private void add(Exhibit exhibit, WireMeasurement measured) {
    WireCase subject = measured.subject();
    List<Cell> cells = new ArrayList<>();
    List<Chart.Point> stack = new ArrayList<>();
    for (Layer layer : LAYERS) {
      Cell cell = Cells.whole(layer.mean(measured));
      cells.add(cell);
      stack.addAll(Cells.point(layer.title(), cell));
    }
    cells.add(Cells.whole(measured.wire()));
    cells.add(saving(measured));
    cells.add(Cells.figure((double) measured.packets() / measured.exchanges(), Optional.empty()));
    String exchange =
        subject.operation().label()
            + (subject.compressed() ? ", " + subject.compression() : "")
            + (subject.reused() ? "" : ", new connection");
    exhibit.row(List.of(exchange, subject.protocol().title(), subject.codec()), cells);
    for (CodecInfo codec : result.codecs()) {
      if (codec.name().equals(subject.codec())) {
        exhibit.draw(
            Units.capitalized(Units.with(subject.compression())),
            new Chart.Series(
                codec.name() + ", " + subject.protocol().title(),
                codec.format(),
                codec.kind(),
                Text.whole(measured.wire()),
                stack));
      }
    }
  }

  private Cell saving(WireMeasurement measured) {
    if (!result.provenance().ranksFormats()) {
      return Cells.UNRANKED;
    }
    Optional<WireMeasurement> json =
        result.baselineOf(measured.subject()).filter(each -> !each.equals(measured));
    if (json.isEmpty()) {
      return Cells.BLANK;
    }
    double before = json.get().wire();
    Saving saving = Saving.onTheWire(before, measured.wire());
    String text =
        saving.tie()
            ? "tie"
            : Text.whole(saving.amount())
                + " ("
                + Text.whole(100 * saving.amount() / before)
                + "%)";
    return Cell.number(text, saving.amount(), Optional.of(saving.range()));
  }
}

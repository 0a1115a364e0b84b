package tare.report.terminal;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tare.report.wire.ByteCounts;
import tare.report.wire.CaptureReport;
import tare.report.wire.Connection;
import tare.report.wire.Exchange;
import tare.report.wire.Group;
import tare.report.wire.MessageTotals;
import tare.report.wire.Part;

/** The byte report of one capture, for a terminal. */
public final class CaptureSummary {
  private static final int GROUPS_SHOWN = 40;

  private CaptureSummary() {}

  public static String of(CaptureReport report) {
    List<String> blocks = new ArrayList<>(List.of(Text.wrap(headline(report))));
    if (!report.warnings().isEmpty()) {
      blocks.add(
          report.warnings().stream()
              .map(warning -> Text.wrap("Warning: " + warning))
              .collect(joining("\n")));
    }
    blocks.addAll(parts(report));
    blocks.addAll(messages(report));
    blocks.addAll(compression(report));
    blocks.addAll(connections(report));
    return String.join("\n\n", blocks);
  }

  private static String headline(CaptureReport report) {
    if (report.frames() == 0) {
      return "The capture holds no packets.";
    }
    String totals =
        "%s, %s bytes, of which %s are TCP payload. "
            .formatted(
                Text.count(report.frames(), "frame"),
                Text.whole(report.frameBytes()),
                Text.whole(report.tcpPayloadBytes()));
    if (!report.groups().isEmpty()) {
      return totals
          + "%s on %s. The largest IP packet has %s bytes."
              .formatted(
                  Text.count(report.requestCount(), "request"),
                  Text.count(report.connectionCount(), "connection"),
                  Text.whole(report.largestIpPacket()));
    }
    String found =
        report.otherTraffic().stream()
            .map(other -> (other.encrypted() ? "encrypted " : "") + other.protocol())
            .collect(joining(", "));
    return totals
        + "There is no readable HTTP or gRPC"
        + (found.isEmpty() ? "." : ", only " + found + ".")
        + (report.bytes().of(Part.ENCRYPTED) == 0
            ? ""
            : " To see requests, capture where they are not encrypted, such as behind the proxy.");
  }

  private static List<String> parts(CaptureReport report) {
    if (report.frames() == 0) {
      return List.of();
    }
    var table = new TextTable(1, "part", "bytes", "share");
    for (Part part : Part.values()) {
      long bytes = report.bytes().of(part);
      if (bytes > 0 || part == Part.UNATTRIBUTED) {
        table.add(share(part.title(), bytes, report));
      }
      for (CaptureReport.OtherTraffic other : report.otherTraffic()) {
        if (part == (other.encrypted() ? Part.ENCRYPTED : Part.OTHER_PROTOCOLS)) {
          table.add(share("  of which " + other.protocol(), other.bytes(), report));
        }
      }
    }
    table.add(share("total", report.bytes().total(), report));
    return table.titled("Where the bytes went");
  }

  private static List<String> share(String name, long bytes, CaptureReport report) {
    double percent = 100.0 * bytes / Math.max(1, report.frameBytes());
    return List.of(name, Text.whole(bytes), String.format(Locale.ROOT, "%.1f%%", percent));
  }

  private static List<String> messages(CaptureReport report) {
    var table =
        new TextTable(
            1, "", "count", "decoded", "as sent", "headers", "chunks", "HTTP/2", "gRPC", "TCP/IP",
            "link", "total", "packets");
    for (Group group : shown(report)) {
      table.startWideSection(heading(group));
      addMessages(table, "requests", group.requests());
      addMessages(table, "responses", group.responses());
    }
    int hidden = report.groups().size() - shown(report).size();
    boolean redacted =
        shown(report).stream().anyMatch(group -> group.path().contains(Exchange.HIDDEN_SEGMENT));
    boolean undecoded =
        shown(report).stream()
            .anyMatch(group -> group.requests().undecoded() + group.responses().undecoded() > 0);
    return table.titled(
        "Bytes by method, path and content type: the body as decoded and as sent, then its"
            + " headers and framing."
            + (undecoded ? " A + marks a sum that lacks bodies which could not be decoded." : "")
            + (redacted
                ? " {id} hides a segment that is not a known route word; see --route-words and"
                    + " --show-paths."
                : "")
            + (hidden == 0
                ? ""
                : " --json also lists " + Text.count(hidden, "smaller group") + "."));
  }

  private static List<Group> shown(CaptureReport report) {
    return report.groups().subList(0, Math.min(GROUPS_SHOWN, report.groups().size()));
  }

  private static String heading(Group group) {
    return "%s %s  (%s -> %s)"
        .formatted(
            group.method(), group.path(), type(group.requestType()), type(group.responseType()));
  }

  private static String type(@Nullable String contentType) {
    return Objects.requireNonNullElse(contentType, "no type");
  }

  private static void addMessages(TextTable table, String name, MessageTotals totals) {
    if (totals.messages() == 0) {
      return;
    }
    List<String> cells = new ArrayList<>(List.of(name, Text.whole(totals.messages())));
    cells.add(Text.whole(totals.decodedBody()) + (totals.undecoded() > 0 ? "+" : ""));
    Stream.of(
            Part.BODY,
            Part.HEADERS,
            Part.CHUNK_FRAMING,
            Part.HTTP2_FRAMING,
            Part.GRPC_FRAMING,
            Part.TCP_IP,
            Part.LINK)
        .forEach(part -> cells.add(Text.whole(totals.bytes().of(part))));
    cells.add(Text.whole(totals.bytes().total()));
    cells.add(Text.whole(totals.packets()));
    table.add(cells);
  }

  private static List<String> compression(CaptureReport report) {
    var levels = new TreeMap<>(report.compressionLevels());
    List<String> header = new ArrayList<>(List.of("", "uncompressed"));
    levels.forEach((name, level) -> header.add(name + "-" + level + " saves"));
    var table = new TextTable(1, header);
    List<String> enlarged = new ArrayList<>();
    for (Group group : shown(report)) {
      table.startWideSection(heading(group));
      addSavings(table, "requests", group.requests(), levels.keySet());
      addSavings(table, "responses", group.responses(), levels.keySet());
      long count = group.requests().enlarged() + group.responses().enlarged();
      if (count > 0) {
        enlarged.add(
            "Compression made %s larger: %s %s"
                .formatted(Text.count(count, "message"), group.method(), group.path()));
      }
    }
    List<String> blocks =
        new ArrayList<>(
            table.titled(
                "What compressing each uncompressed body alone would have saved."
                    + (sampled(report)
                        ? " A ~ marks an estimate from a sample; --exact tries every body."
                        : "")));
    if (!enlarged.isEmpty()) {
      blocks.add(String.join("\n", enlarged));
    }
    return blocks;
  }

  private static boolean sampled(CaptureReport report) {
    return shown(report).stream()
        .flatMap(group -> Stream.of(group.requests(), group.responses()))
        .anyMatch(totals -> totals.triedBody() < totals.plainBody());
  }

  private static void addSavings(
      TextTable table, String name, MessageTotals totals, Iterable<String> compressions) {
    long plain = totals.plainBody();
    if (totals.triedBody() == 0) {
      return;
    }
    List<String> cells = new ArrayList<>(List.of(name, Text.whole(plain)));
    for (String compression : compressions) {
      double saved = totals.saving(compression);
      String about = totals.triedBody() < plain ? "~" : "";
      cells.add(
          saved < 0
              ? "nothing: " + about + Text.whole(-saved) + " larger"
              : "%s%s (%s%%)"
                  .formatted(about, Text.whole(saved), Text.whole(100.0 * saved / plain)));
    }
    table.add(cells);
  }

  private static List<String> connections(CaptureReport report) {
    var table =
        new TextTable(
            2,
            "stream",
            "protocol",
            "requests",
            "frames",
            "set-up",
            "teardown",
            "ACKs",
            "resent",
            "control",
            "the rest",
            "total");
    Part[] own = {
      Part.SET_UP, Part.TEARDOWN, Part.BARE_ACKS, Part.RETRANSMISSIONS, Part.HTTP2_CONTROL
    };
    for (Connection connection : report.largestConnections()) {
      ByteCounts bytes = connection.bytes();
      List<String> cells =
          new ArrayList<>(List.of(Long.toString(connection.id()), connection.protocol()));
      cells.add(Text.whole(connection.requests()));
      cells.add(Text.whole(connection.frames()));
      Stream.of(own).forEach(part -> cells.add(Text.whole(bytes.of(part))));
      cells.add(Text.whole(connection.frameBytes() - bytes.of(own)));
      cells.add(Text.whole(connection.frameBytes()));
      table.add(cells);
    }
    long hidden = report.connectionCount() - report.largestConnections().size();
    return table.titled(
        "Bytes by connection, numbered in order of appearance."
            + (hidden == 0
                ? ""
                : " --json also lists " + Text.count(hidden, "smaller connection") + "."));
  }
}

package tare.report.sections;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tare.report.cpu.CpuResult;
import tare.report.cpu.Settings;
import tare.report.document.Block;
import tare.report.document.Section;
import tare.report.document.Table.Sheet;
import tare.report.latency.LatencyResult;
import tare.report.result.Provenance;
import tare.report.terminal.LatencySummary;
import tare.report.terminal.PayloadSummary;
import tare.report.terminal.Text;
import tare.report.terminal.WireSummary;
import tare.report.verdict.Origin;
import tare.report.verdict.Part;
import tare.report.verdict.Results;
import tare.report.verdict.Units;
import tare.report.wire.WireResult;

/** How the figures came about, and what they leave out. */
final class MethodSections {
  private static final List<String> NOT_MEASURED =
      List.of(
          "Clients off the JVM. Browsers, phones and other languages have other libraries, and other ratios.",
          "Readability. JSON can be read in a log, a proxy or a terminal; the binary formats need their schema and a tool.",
          "Schema changes. The formats differ in what may be added, renamed or removed while old readers are in use.",
          "Tooling. Gateways, API descriptions, validators and test tools support the formats unequally.",
          "The effort of building FlatBuffers. Its stock builder is driven by hand, from the leaves up; here that code is generated.");

  private static final List<String> METHOD =
      List.of(
          "Every codec does the same job on the same messages: from a record to a fresh byte array, and from bytes to a whole record. Each round trip is checked before it is timed.",
          "Stock is a format's usual library with a mapper to the record. Direct is a codec that Tare generates for the same wire format.",
          "JMH times the codecs. Each fork is a JVM of its own and counts as one sample, and rivals' forks take turns.",
          "The verdict claims a difference in CPU only where the two 95% intervals do not overlap. Its range runs from their nearest ends to their farthest, so it may call a tie where a table shows a small ratio.",
          "Gatling loads the service, and every reply is checked. A case with an error, a missed rate or an overloaded injector is invalid, and enters no conclusion.",
          "Bytes on the wire are counted in packet captures of the same service.",
          "A move pays only if the whole range of its saving clears the threshold, and the advice is to stay only if the whole range falls short. Each interval stands alone, so about one true tie in twenty shows as a small difference.");

  private MethodSections() {}

  static Section notMeasured() {
    return new Section("not-measured", "Not measured", List.of(new Block.Bullets(NOT_MEASURED)));
  }

  static Section method(Results results) {
    List<Block> blocks = new ArrayList<>(List.of(new Block.Bullets(METHOD)));
    blocks.addAll(describe(results.cpu(), MethodSections::settings));
    blocks.addAll(describe(results.latency(), MethodSections::settings));
    blocks.addAll(describe(results.wire(), MethodSections::settings));
    results.parts().stream()
        .flatMap(part -> part.origin().stream())
        .map(origin -> PayloadSummary.paragraphs(origin.provenance().payload()))
        .filter(paragraphs -> !paragraphs.isEmpty())
        .distinct()
        .forEach(paragraphs -> {
          blocks.add(new Block.Heading("The payload"));
          blocks.add(
              new Block.Bullets(
                  paragraphs.stream().map(each -> each.replaceFirst("^- ", "")).toList()));
        });
    List<Block> libraries =
        results.parts().stream().flatMap(part -> libraries(part).stream()).toList();
    if (!libraries.isEmpty()) {
      blocks.add(new Block.Fold("Every library", libraries));
    }
    return new Section("method", "Method", blocks);
  }

  private static <R> List<Block> describe(Part<R> part, Function<R, String> settings) {
    var exhibit = new Exhibit(Sheet.METHOD, part.level().title(), "Item", "Value");
    for (Origin origin : part.origin().stream().toList()) {
      for (Provenance run : origin.runs()) {
        Provenance.Jvm jvm = run.jvm();
        String whose = origin.usersServer() ? " of the injector" : "";
        exhibit.row(List.of("Command", run.command()));
        exhibit.row(List.of("Started", Units.date(run.started())));
        exhibit.row(List.of("Machine" + whose, Text.machine(run.machine())));
        exhibit.row(
            List.of("JDK" + whose, String.join(", ", jvm.name(), jvm.vendor(), jvm.version())));
        exhibit.row(
            List.of(
                "JVM options",
                jvm.arguments().isEmpty() ? "none" : String.join(" ", jvm.arguments())));
        exhibit.row(List.of("Libraries" + whose, mainLibraries(run)));
      }
      exhibit.row(
          List.of(
              "Suite", origin.suite() + ", " + origin.status().name().toLowerCase(Locale.ROOT)));
      exhibit.row(List.of("Settings", settings.apply(part.result().orElseThrow())));
    }
    return exhibit.table("how it was run", "");
  }

  private static String mainLibraries(Provenance run) {
    return Stream.concat(
            Origin.STOCK_LIBRARIES.stream(),
            Stream.of("org.openjdk.jmh:jmh-core", "io.gatling:gatling-core"))
        .filter(run.libraries()::containsKey)
        .map(name -> name.substring(name.indexOf(':') + 1) + " " + run.libraries().get(name))
        .collect(Collectors.joining(", "));
  }

  private static List<Block> libraries(Part<?> part) {
    var exhibit = new Exhibit(Sheet.LIBRARIES, part.level().title(), "Library", "Version");
    part.origin()
        .map(origin -> new TreeMap<>(origin.provenance().libraries()))
        .ifPresent(all -> all.forEach((name, version) -> exhibit.row(List.of(name, version))));
    return exhibit.table("libraries", "");
  }

  private static String settings(CpuResult result) {
    Settings settings = result.settings();
    return "%s of %s, with %s%s. JMH's blackhole mode: %s. Jackson's buffer pool: %s. Compression: %s."
        .formatted(
            Text.whole(result.finishedForks()),
            Text.count(result.plannedForks(), "fork"),
            Text.count(settings.threads(), "thread"),
            settings.mixedTypes() ? " and many message types in each" : "",
            settings.blackholeMode(),
            settings.jacksonBufferPool(),
            Text.levels(settings.compressionLevels()));
  }

  private static String settings(LatencyResult result) {
    return String.join(" ", LatencySummary.setting(result));
  }

  private static String settings(WireResult result) {
    return WireSummary.setting(result.settings()).get(0);
  }
}

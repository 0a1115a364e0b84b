package tare.report.verdict;

import static org.assertj.core.api.Assertions.assertThat;
import static tare.report.InventedLevels.FLATBUFFERS;
import static tare.report.InventedLevels.JSON;
import static tare.report.InventedLevels.PROTOBUF;
import static tare.report.InventedLevels.RECIPE;
import static tare.report.InventedLevels.about;
import static tare.report.InventedLevels.alter;
import static tare.report.InventedLevels.load;
import static tare.report.InventedLevels.save;
import static tare.report.InventedLevels.saveAll;
import static tare.report.cpu.Operation.DECODE;
import static tare.report.cpu.Operation.ENCODE;
import static tare.report.cpu.Operation.PEEK;
import static tare.report.latency.LoadCase.Model.OPEN;
import static tare.report.latency.LoadCase.Operation.GET;
import static tare.report.latency.LoadCase.Operation.VALIDATE;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tare.report.Golden;
import tare.report.InventedLevels;
import tare.report.InventedRun;
import tare.report.latency.InventedLoad;
import tare.report.result.Status;

class VerdictTest {
  private static final String NO_VERDICT = "These results give no verdict on leaving JSON.";

  @TempDir Path folder;

  @Test
  void aSmallMessageAndALargeOne() throws IOException {
    saveAll(folder);

    var text = new StringBuilder();
    for (Verdict verdict : evidence().get(0).verdicts()) {
      text.append("== ").append(verdict.workload()).append('\n').append(text(verdict));
    }
    Golden.assertMatches("verdict.txt", text.toString());
  }

  @Test
  void eachLevelAloneJudgesItsOwnPartAndSaysHowToGetTheRest(
      @TempDir Path second, @TempDir Path third) throws IOException {
    save(folder, InventedLevels.cpu().complete());
    save(second, InventedLevels.latency());
    save(third, InventedLevels.wire());

    assertThat(text(main(folder)))
        .startsWith(
            "For CPU, stay with JSON. For bytes, a move to Protocol Buffers pays only without")
        .contains("mvn verify -Pgatling", "Bodies alone");
    assertThat(text(main(second)))
        .startsWith("For latency, this run cannot tell whether a move pays.\n")
        .contains(
            "a case is missing or invalid",
            "on validate, against the same format's stock library, generated JSON saves 20.0 µs",
            "mvn verify -Pjmh",
            "mvn verify -Pcaptures");
    assertThat(text(main(third)))
        .startsWith(
            "For bytes, a move to Protocol Buffers pays only without compression. Compressing")
        .contains("whether that is worth its time is not known")
        .doesNotContain("Mbit/s");
  }

  @ParameterizedTest
  @CsvSource({
    "smoke, COMPLETE, no basis for a decision",
    "default, PARTIAL, stopped before its end",
    "default, FAILED, The fork ran out of memory."
  })
  void onlyAWholeRunConcludes(String suite, Status status, String reason) throws IOException {
    save(folder, InventedLevels.cpu().result(suite, status));

    assertThat(text(main(folder)))
        .startsWith(NO_VERDICT)
        .contains(reason)
        .doesNotContain("saves", "µs");
  }

  @Test
  void aPayloadThatIsMostlyJsonTextConcludesNothing() throws IOException {
    saveAll(folder);
    var payload = InventedLevels.payload(5, 0.11);
    alter(folder.resolve("cpu.json"), "/provenance/payload", payload);
    alter(folder.resolve("wire.json"), "/provenance/payload", payload);
    alter(folder.resolve("latency.json"), "/runs/0/provenance/payload", payload);

    assertThat(text(main(folder)))
        .startsWith(NO_VERDICT)
        .contains("-Dmodel")
        .doesNotContain("saves");
  }

  @Test
  void withoutStockJsonNoFormatIsJudged() throws IOException {
    var run = new InventedRun();
    codec(run, "jackson-direct", JSON, 6_000, about(900_000));
    codec(run, "protobuf", PROTOBUF, 3_000, about(5_000));
    save(folder, run.complete());

    assertThat(text(main(folder))).startsWith(NO_VERDICT).contains(Verdict.NEEDS_RIVALS);
  }

  @Test
  void adviceToStayNamesItsOnlyRival() throws IOException {
    save(folder, pair(about(9_000), about(5_000)).complete());

    assertThat(main(folder).headline())
        .isEqualTo("For CPU and bytes, stay with JSON rather than move to Protocol Buffers.");
  }

  @Test
  void aSavingThatStraddlesTheThresholdDecidesNothing() throws IOException {
    save(folder, pair(about(100_000), about(50_000)).complete());

    assertThat(text(main(folder)))
        .contains(
            "For CPU, this run cannot tell whether a move pays.",
            "both sides of the threshold",
            "In all it saves 100");
  }

  @ParameterizedTest
  @CsvSource({"2000, 2100, true", "3000, 2100, false", "2500, 1000, false"})
  void compressingIsOfferedOnlyWhereItBeatsEveryMoveThatPays(
      int packedJson, int packedProtobuf, boolean offered) throws IOException {
    save(
        folder,
        new InventedRun()
            .codec("jackson", JSON, "stock")
            .codec("protobuf", PROTOBUF, "stock")
            .size(RECIPE, "jackson", 6_000, packedJson, packedJson)
            .size(RECIPE, "protobuf", 3_000, packedProtobuf, packedProtobuf)
            .time(RECIPE, "jackson", ENCODE, about(1_000))
            .complete());

    String headline = main(folder).headline();

    assertThat(headline).startsWith("For bytes, a move to Protocol Buffers pays");
    assertThat(headline.endsWith("Compressing JSON saves more, with no move.")).isEqualTo(offered);
  }

  @Test
  void aPartialReadIsToldAndDecidesNothing() throws IOException {
    save(
        folder,
        pair(about(9_000), about(5_000))
            .time(RECIPE, "jackson", PEEK, about(900_000))
            .time(RECIPE, "protobuf", PEEK, about(100_000))
            .complete());

    assertThat(text(main(folder)))
        .startsWith("For CPU and bytes, stay")
        .contains(
            "which is 44%, or 0.0080 cores", "takes JSON 900 µs. Protocol Buffers saves 800 µs");
  }

  @Test
  void aLargeSavingThatIsASmallShareFallsShort() throws IOException {
    save(folder, pair(new double[] {1e7, 1e7}, new double[] {9.5e6, 9.5e6}).complete());

    assertThat(text(main(folder)))
        .startsWith("For CPU and bytes, stay")
        .contains("In all it saves 1,000");
  }

  @Test
  void oneForkGivesNoTimeInTheVerdict() throws IOException {
    save(folder, pair(new double[] {900_000}, new double[] {5_000}).complete());

    assertThat(text(main(folder))).contains("enough forks").doesNotContain("µs", "For CPU");
  }

  @Test
  void anEmptyMessageDividesNothingByZero() throws IOException {
    save(folder, pair(about(90), about(50)).complete());

    assertThat(text(main(folder))).contains("Protocol Buffers saves 2 bytes (100%)");

    var alone = new InventedRun();
    codec(alone, "protobuf", PROTOBUF, 0, about(50));
    save(folder, alone.complete());

    assertThat(text(main(folder)))
        .contains("Do not compress Protocol Buffers", "gzip adds 20 bytes.");
  }

  @Test
  void aMoveNamesTheRequestsOnWhichItPays() throws IOException {
    save(
        folder,
        InventedLoad.result(
            load(OPEN, VALIDATE, "stock", JSON, 1_600, 1_610, 1_590),
            load(OPEN, VALIDATE, "stock", PROTOBUF, 750, 765, 735),
            load(OPEN, VALIDATE, "stock", FLATBUFFERS, 750, 765, 735),
            load(OPEN, GET, "stock", JSON, 900, 910, 890),
            load(OPEN, GET, "stock", PROTOBUF, 880, 895, 870),
            load(OPEN, GET, "stock", FLATBUFFERS, 100, 700, 400)));

    assertThat(main(folder).headline())
        .isEqualTo(
            "For latency, a move to Protocol Buffers pays only on validate; a move to FlatBuffers pays on validate.");
  }

  @Test
  void aMoveThatPaysOnlySometimesListsAlternatives() {
    var moves =
        List.of(
            new Advice.Move(PROTOBUF, "without compression", Threshold.Standing.CLEARS),
            new Advice.Move(PROTOBUF, "with gzip", Threshold.Standing.FALLS_SHORT),
            new Advice.Move(PROTOBUF, "with zstd", Threshold.Standing.CLEARS));

    assertThat(Advice.on(moves, "").clause()).endsWith("only without compression or with zstd");
  }

  @Test
  void neitherAnInvalidBaselineNorGeneratedCodecsMakeAMovePay() throws IOException {
    save(
        folder,
        InventedLoad.result(
            InventedLoad.served(
                InventedLevels.subject(OPEN, VALIDATE, "stock", JSON),
                List.of("It failed."),
                1_900,
                1_901),
            load(OPEN, VALIDATE, "stock", PROTOBUF, 100, 102),
            load(OPEN, VALIDATE, "direct", JSON, 1_900, 1_901),
            load(OPEN, VALIDATE, "direct", PROTOBUF, 100, 102)));

    assertThat(text(main(folder)))
        .startsWith(NO_VERDICT)
        .contains("JSON has no valid result")
        .doesNotContain("µs");
  }

  @ParameterizedTest
  @CsvSource({
    "/provenance/machine/processor, on another machine",
    "/provenance/jvm/version, on another JVM",
    "/workloads/0/fingerprint, on other messages"
  })
  void resultsThatDifferInOriginNeverShareAVerdict(String pointer, String reason)
      throws IOException {
    saveAll(folder);
    alter(folder.resolve("cpu.json"), pointer, "other");
    alter(folder.resolve("cpu.json"), "/provenance/started", "2020-01-01T00:00:00Z");
    alter(folder.resolve("latency.json"), "/settings/fingerprints", Map.of(RECIPE, "00ff"));

    assertThat(levels()).containsExactly(List.of(Level.LATENCY, Level.WIRE), List.of(Level.CPU));
    assertThat(text(main(folder)))
        .contains(reason, "1 Jan 2020")
        .doesNotContain("For CPU", "sender", "Mbit/s");
  }

  @Test
  void anotherPayloadOrLibraryVersionStandsApart() throws IOException {
    saveAll(folder);
    String protobuf = Origin.STOCK_LIBRARIES.get(1);
    alter(folder.resolve("cpu.json"), "/provenance/libraries", Map.of(protobuf, "1"));
    alter(folder.resolve("wire.json"), "/provenance/libraries", Map.of(protobuf, "2"));
    alter(
        folder.resolve("latency.json"), "/runs/0/provenance/payload", InventedLevels.payload(5, 0));

    assertThat(levels())
        .containsExactly(List.of(Level.CPU), List.of(Level.LATENCY), List.of(Level.WIRE));
  }

  @Test
  void aUsersOwnServerHasAVerdictOfItsOwnEvenFromSeveralInjectors() throws IOException {
    saveAll(folder);
    var json = load(OPEN, VALIDATE, "unknown", JSON, 1_600, 1_610, 1_590);
    var protobuf = load(OPEN, VALIDATE, "unknown", PROTOBUF, 750, 765, 735);
    save(
        folder,
        InventedLoad.result(json, protobuf)
            .merge(InventedLoad.result("two", "default", json, protobuf)));
    alter(folder.resolve("latency.json"), "/settings/baseUrl", "http://service.example");

    assertThat(levels()).containsExactly(List.of(Level.CPU, Level.WIRE), List.of(Level.LATENCY));
    assertThat(text(evidence().get(1).verdicts().get(0)))
        .contains(
            "For latency, a move to Protocol Buffers pays, as measured on validate.",
            "its own codecs");
  }

  @Test
  void whatAnEarlierRunSavedForAFailedLevelIsDatedAndLeftOut() throws IOException {
    saveAll(folder);

    List<Evidence> all = Evidence.allOf(Results.read(folder, Map.of("jmh", "The disk is full")));

    assertThat(all).hasSize(1);
    assertThat(text(all.get(0).verdicts().get(0)))
        .contains("Not measured in this run: The disk is full. The result of 3 Feb 2020")
        .doesNotContain("For CPU", "sender", "In CPU");
  }

  private static InventedRun pair(double[] json, double[] protobuf) {
    var run = new InventedRun();
    codec(run, "jackson", JSON, 2, json);
    codec(run, "protobuf", PROTOBUF, 0, protobuf);
    return run;
  }

  private static void codec(
      InventedRun run, String name, String format, int bytes, double[] nanos) {
    run.codec(name, format, name.endsWith("-direct") ? "direct" : "stock")
        .size(RECIPE, name, bytes, bytes + 20, bytes + 9)
        .time(RECIPE, name, ENCODE, nanos)
        .time(RECIPE, name, DECODE, nanos);
  }

  private List<Evidence> evidence() {
    return Evidence.allOf(Results.read(folder, Map.of()));
  }

  private List<List<Level>> levels() {
    return evidence().stream()
        .map(each -> each.parts().stream().map(Part::level).toList())
        .toList();
  }

  private static Verdict main(Path folder) {
    return Evidence.allOf(Results.read(folder, Map.of())).get(0).verdicts().get(0);
  }

  private static String text(Verdict verdict) {
    var text = new StringBuilder(verdict.headline()).append('\n');
    Stream.concat(verdict.findings().stream(), verdict.asides().stream())
        .forEach(finding -> {
          text.append((finding.topic() + ": " + finding.conclusion()).strip()).append('\n');
          finding.reasons().forEach(reason -> text.append("  - ").append(reason).append('\n'));
          text.append(finding.basis().indent(2));
        });
    return text.toString().replace('\u00a0', ' ');
  }
}

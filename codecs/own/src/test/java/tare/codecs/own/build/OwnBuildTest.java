package tare.codecs.own.build;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tare.codecs.catalog.Catalog;
import tare.codecs.catalog.RoundTrip;
import tare.codecs.catalog.Workload;
import tare.codecs.own.OwnSource;
import tare.codecs.own.Payloads;
import tare.codecs.own.RandomJson;
import tare.codecs.own.infer.Inference;
import tare.codecs.own.input.Notes;
import tare.codecs.own.input.PayloadException;
import tare.codecs.runtime.Codec;
import tare.report.result.PayloadInfo;

/** Whole builds, with the real javac and protoc. Each checks every sample in every codec. */
class OwnBuildTest {
  private static final String HARD =
      """
      {"3pl":true,"x-ray":1,"class":"b","":0,"größe":2,"hashCode":3,"*/\\"$L":4,"net_kg":1,"netKg":2,"NetKg":3,\
      "string":{"a":1},"list":{"b":1},"record":{"c":1},"builder":{"d":1},"table":{"e":1},"long":9007199254740993,\
      "exact":1.234567890123456789012345,"bins":{"MARKED-701":4,"MARKED-702":9},"fee":0,"temps":[4,null,0],"v":1,\
      "c":[[1.5]],"never":null,"none":[],"blank":{},"any":[1,"MARKED",true,{"MARKED":1},[2]],"x":-65.613616999999977,"huge":18446744073709551616}
      {"x-ray":1,"3pl":true,"class":"MARKED","":0,"größe":2,"hashCode":3,"*/\\"$L":4,"net_kg":1,"netKg":2,"NetKg":3,\
      "string":{"a":1},"list":{"b":1},"record":{"c":1},"builder":{"d":1},"table":{"e":1},"long":1,\
      "exact":2,"bins":{"MARKED-955":1},"temps":[],"v":"one","c":[[],[[2.5]]],"blank":{},"any":[],"x":2,"huge":1}
      """;

  @TempDir Path folder;

  private OwnBuild newBuild() {
    return new OwnBuild(
        folder.resolve("classes"),
        folder.resolve("sources"),
        folder.resolve("home"),
        System.getProperty("java.class.path"),
        Path.of("target/protoc/protoc.exe").toAbsolutePath());
  }

  private PayloadInfo build(String lines, Path model, String... peek) throws Exception {
    newBuild().wipe();
    PayloadInfo info =
        newBuild()
            .run(
                new Request(
                    Payloads.write(folder, "in/orders.jsonl", lines), model, null, List.of(peek)));
    try (var loader = new URLClassLoader(new URL[] {folder.resolve("classes").toUri().toURL()})) {
      checkRoundTrips(OwnSource.load(loader).orElseThrow().workload());
    }
    return info;
  }

  private static <T> void checkRoundTrips(Workload<T> workload) {
    Catalog.contenders().stream()
        .filter(contender -> contender.whyMissing(workload.family()).isEmpty())
        .forEach(contender -> RoundTrip.check(workload, contender.codecFor(workload)));
  }

  private static List<String> paths(PayloadInfo info, String start) {
    return info.notes().stream()
        .filter(note -> note.text().startsWith(start))
        .flatMap(note -> note.paths().stream())
        .toList();
  }

  private List<Path> filesIn(String... names) throws IOException {
    List<Path> files = new ArrayList<>();
    for (String name : names) {
      try (Stream<Path> all = Files.walk(folder.resolve(name))) {
        all.filter(Files::isRegularFile).forEach(files::add);
      }
    }
    return files;
  }

  @Test
  void aLongPayloadIsCheckedToItsEndAndItsFirstMisfitIsNamed() throws Exception {
    Path model = Files.createDirectories(folder.resolve("model"));
    Files.writeString(
        model.resolve("Orders.java"), "package shop; public record Orders(int id, float price) {}");
    List<String> lines = new ArrayList<>();
    for (int id = 10_000; id < 13_000; id++) {
      lines.add("{\"id\":%d,\"price\":1.5}".formatted(id));
    }
    lines.add("{\"price\":1.5,\"id\":99999}");

    PayloadInfo info = build(String.join("\n", lines), model);
    assertThat(paths(info, "Keys come in another order")).containsExactly("the root");
    assertThat(info.writtenJson()).isEqualTo(lines.get(0).length());

    lines.set(1_999, "{\"id\":1,\"price\":0.123456789012}");
    lines.set(2_000, "{\"id\":2,\"price\":0.123456789012}");
    assertThatExceptionOfType(PayloadException.class)
        .isThrownBy(() -> build(String.join("\n", lines), model))
        .withMessageContaining("at line 2000, does not fit");
  }

  @Test
  void hardKeysAndShapesComeBackAndNoValueIsKept() throws Exception {
    PayloadInfo info = build(HARD + HARD, null, "x-ray", "list.b", "bins");
    assertThat(List.of(info.messages(), info.distinct(), info.measured())).containsExactly(4, 2, 2);
    assertThat(info.peek()).isEqualTo("x-ray, list.b, bins.*");
    assertThat(paths(info, "These have no schema")).containsExactly("any[]");
    assertThat(info.jsonTextShare()).isBetween(0.02, 0.06);
    assertThat(paths(info, "Keys come in another order")).containsExactly("the root");
    assertThat(paths(info, "A number is spelled differently")).containsExactly("x");
    assertThat(paths(info, "Null, absent and empty")).containsExactly("never");
    assertThat(folder.resolve("home/notes.txt")).content().contains("x-ray, list.b", "  any[]");
    assertThat(folder.resolve("classes").resolve(PayloadInfo.RESOURCE))
        .content()
        .contains("#2, #12.#1, #18 of own.proto", "JSON text (1 in target/tare/own/notes.txt)")
        .doesNotContain("x-ray", "bins", "any[]", "never", "orders");
    assertThat(folder.resolve("home/own.proto"))
        .content()
        .contains("map<string, int32> bins", "optional int32 fee");
    assertThat(filesIn("classes", "sources", "home"))
        .isNotEmpty()
        .allSatisfy(file ->
            assertThat(Files.readString(file, StandardCharsets.ISO_8859_1))
                .doesNotContain("MARKED"));

    try (var loader = new URLClassLoader(new URL[] {folder.resolve("classes").toUri().toURL()})) {
      Payloads.write(folder, "in/orders.jsonl", HARD.replace("one", "two"));
      assertThatExceptionOfType(PayloadException.class)
          .isThrownBy(() -> OwnSource.load(loader).orElseThrow().workload().samples())
          .withMessageContaining("has changed since the build");
    }
    newBuild().wipe();
    assertThat(folder.resolve("classes")).doesNotExist();
  }

  @Test
  void messagesAreWeightedByFrequency() throws Exception {
    String lines =
        IntStream.range(0, 10_000)
            .mapToObj(i ->
                i % 100 == 0
                    ? "{\"kind\":\"data\",\"readings\":[%s%s]}"
                        .formatted("1000,".repeat(999), 10_000 + i)
                    : "{\"kind\":\"ping\",\"readings\":[]}")
            .collect(Collectors.joining("\n"));
    PayloadInfo info = build(lines, null);
    assertThat(List.of(info.minified().mean(), info.writtenJson())).containsOnly(79.0);

    try (var loader = new URLClassLoader(new URL[] {folder.resolve("classes").toUri().toURL()})) {
      assertMeanJsonSize(OwnSource.load(loader).orElseThrow().workload(), 79);
    }
  }

  private static <T> void assertMeanJsonSize(Workload<T> workload, double expected) {
    Codec<T> json = workload.family().jackson();
    Function<List<T>, IntStream> sizes =
        messages -> messages.stream().mapToInt(message -> json.encode(message).length);
    var weighted = workload.getWeightedSamples();
    assertThat(weighted.computeMean(sizes.apply(weighted.messages()).toArray()))
        .isEqualTo(expected);
    assertThat(List.of(workload.samples(), workload.selectSubset(256).messages()))
        .allSatisfy(messages ->
            assertThat(sizes.apply(messages).average().orElseThrow())
                .isCloseTo(expected, withinPercentage(0.5)));
  }

  @Test
  void aThousandKeysLiftTheJitsLimit() throws Exception {
    List<String> values =
        List.of(
            "1", "\"text\"", "2.5", "true", "null", "3000000000", "\"\"", "7", "{\"a\":1}", "[1]");
    PayloadInfo info =
        build(
            IntStream.range(0, 1000)
                .mapToObj(i -> "\"k" + i + "\":" + values.get(i % 10))
                .collect(Collectors.joining(",", "{", "}")),
            null);
    assertThat(info.jvmOptions()).containsExactly("-XX:-DontCompileHugeMethods");
    assertThat(info.peek()).isEqualTo("k0, k8.a, k998.a");
    assertThat(info.writtenJson()).isEqualTo(info.minified().mean());
  }

  @Test
  void sixtyOneListsAreEnoughToLiftTheJitsLimit() {
    String lists =
        IntStream.range(0, 61)
            .mapToObj(i -> "\"k" + i + "\":[1.5]")
            .collect(Collectors.joining(",", "{", "}"));
    assertThat(
            newBuild().jvmOptions(Inference.of(Payloads.of(List.of(lists)), "root", new Notes())))
        .containsExactly("-XX:-DontCompileHugeMethods");
  }

  /** Many small payloads side by side, so that one compilation serves them all. */
  @Test
  void anyJsonComesBack() throws Exception {
    RandomJson json = new RandomJson(new Random(1));
    String lines =
        IntStream.range(0, 3)
            .mapToObj(line ->
                IntStream.range(0, 14)
                    .mapToObj(i -> "\"case" + i + "\":" + json.value(4))
                    .collect(Collectors.joining(",", "{", "}")))
            .collect(Collectors.joining("\n"));
    assertThat(build(lines, null).distinct()).isEqualTo(3);
  }

  @Test
  void aRootThatIsAListIsOneMessage() throws Exception {
    PayloadInfo info = build("[{\"id\":1,\"by\":{\"7\":{\"a\":1,\"b\":2}}},null]", null, "by.*.b");
    assertThat(info.peek()).isEqualTo("[].by.*.b");
    assertThat(info.notes()).anyMatch(note -> note.text().contains("-Deach=/"));
  }

  @Test
  void editedRecordsHaveTheLastWordAndAreNeverLost() throws Exception {
    String line =
        "{\"at\":\"2026-01-01T10:00:00.000+01:00\",\"n\":\"12\",\"state\":\"on-hold\",\"price\":0.1234567891}";
    build(line, null);
    Path records = folder.resolve("home/records");
    Path record = records.resolve("tare/own/Orders.java");
    String edited =
        Files.readString(record)
            .replace("String at", "java.time.Instant at")
            .replace(
                "String n",
                "@com.fasterxml.jackson.annotation.JsonFormat(shape = com.fasterxml.jackson.annotation.JsonFormat.Shape.STRING) long n")
            .replace("String state", "State state")
            .replaceFirst(
                "}\\s*$",
                "public enum State { @com.fasterxml.jackson.annotation.JsonProperty(\"on-hold\") ON_HOLD } }");
    Files.writeString(record, edited);

    assertThat(paths(build(line, records), "The same instant")).containsExactly("at");
    assertThat(folder.resolve("home/own.proto"))
        .content()
        .contains("int64 at", "int64 n", "ON_HOLD");

    Files.writeString(record, edited.replace("double price", "float price"));
    assertThatExceptionOfType(PayloadException.class)
        .isThrownBy(() -> build("\n" + line, records))
        .withMessageEndingWith(
            "orders.jsonl, the message at line 2, does not fit the schema: price comes back as another value");

    assertThatExceptionOfType(PayloadException.class)
        .isThrownBy(() -> build(line, null, "cost"))
        .withMessageEndingWith("has: at, n, state, price.");
    assertThat(filesIn("home"))
        .filteredOn(file -> file.toString().contains("edited-"))
        .singleElement()
        .satisfies(file -> assertThat(file).content().contains("float price"));
  }
}

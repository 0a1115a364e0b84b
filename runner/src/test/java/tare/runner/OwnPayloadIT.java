package tare.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tare.codecs.own.build.OwnBuild;
import tare.codecs.own.build.Request;
import tare.codecs.own.input.Payload;
import tare.harness.ServiceProcess;
import tare.report.cpu.CpuResult;
import tare.report.cpu.WorkloadInfo;
import tare.report.terminal.CpuSummary;
import tare.rig.JvmOptions;

/** The real jars with a payload's classes in them, as a build with -Dpayload leaves them. */
class OwnPayloadIT {
  /** Has markers in values, enum-like values, a map's keys, JSON text and records' keys. */
  private static final String FIRST =
      """
      {"markedId":"MARKED-1","markedStock":{"MARKED-701":4},"markedFree":[1,"MARKED, and long enough for the share of JSON text to exceed the limit for ranking",true,{"MARKED":1},[2]],\
      "markedSalaries":{"Marked Ann":1,"Marked Bo":[[2]]},"markedStates":["MARKED","MARKED","MARKED","MARKED"]}\
      """;

  private static final String SECOND =
      """
      {"markedId":"MARKED-2","markedStock":{"MARKED-955":1},"markedFree":[],\
      "markedSalaries":{"Marked Ann":3,"Marked Bo":[]},"markedStates":[]}\
      """;

  @TempDir static Path root;

  @BeforeAll
  static void build() throws Exception {
    Path payload =
        Files.writeString(root.resolve("orders.jsonl"), String.join("\n", FIRST, SECOND, SECOND));
    new OwnBuild(
            root.resolve("classes"),
            root.resolve("sources"),
            root.resolve("target/tare/own"),
            System.getProperty("java.class.path"),
            Path.of("../codecs/own/target/protoc/protoc.exe").toAbsolutePath())
        .run(new Request(new Payload(payload, null), null, null, List.of()));
  }

  private static Path copyWithClasses(String jar, String inside) throws IOException {
    Path copy = root.resolve(jar);
    Files.createDirectories(copy.getParent());
    Files.copy(Path.of("..", jar), copy);
    Path classes = root.resolve("classes");
    try (FileSystem zip = FileSystems.newFileSystem(copy);
        Stream<Path> files = Files.walk(classes)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Path entry = zip.getPath(inside, classes.relativize(file).toString().replace('\\', '/'));
        Files.createDirectories(entry.getParent());
        Files.copy(file, entry);
      }
    }
    return copy;
  }

  @Test
  void resultsDescribeThePayloadAndHoldNoneOfIt() throws Exception {
    copyWithClasses("jmh-benchmarks/target/benchmarks.jar", "/");
    Path output = root.resolve("target/tare/terminal.txt");
    var maven =
        new ProcessBuilder(
                JvmOptions.JAVA,
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                root.toString(),
                "jmh",
                "-Dpayload=orders.jsonl",
                "-Deach=-",
                "-Dpeek=markedId",
                "-Dsuite=smoke",
                "-Dworkloads=",
                "-DjvmArgs=-Dstore.password=MARKED -Dotel.headers=x-key=MARKED",
                "-Dcodecs=protobuf-direct")
            .redirectErrorStream(true)
            .redirectOutput(output.toFile());
    // Keeps the run's lock apart from any real run's.
    maven
        .environment()
        .put("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1 \"-Djava.io.tmpdir=" + root + "\"");
    assertThat(maven.start().waitFor()).as(Files.readString(output)).isZero();

    CpuResult result = CpuResult.read(root.resolve("target/tare/cpu.json"));
    assertThat(result.provenance().command())
        .startsWith("mvn verify -Pjmh -Dpayload=orders.jsonl -Dpeek=*** -Dsuite=smoke");
    assertThat(CpuSummary.of(result).replaceAll("\\s+", " "))
        .contains(
            "own: 3 messages, 2 distinct",
            "became maps (1 in",
            "JSON text (1 in",
            "NO RANKING",
            "unranked");
    WorkloadInfo.Size size = result.workloads().getFirst().sizes().getFirst();
    assertThat(size.raw()).isEqualTo((size.largest() + 2.0 * size.smallest()) / 3);
    for (String folder : List.of("target/tare", "runs")) {
      try (Stream<Path> files = Files.walk(root.resolve(folder))) {
        assertThat(files.filter(Files::isRegularFile))
            .hasSizeGreaterThan(5)
            .allSatisfy(file -> assertThat(file).content().doesNotContain("MARKED"))
            // Only the schemas, the records and the notes beside them may name fields.
            .filteredOn(file -> !file.startsWith(root.resolve("target/tare/own")))
            .allSatisfy(file ->
                assertThat(file)
                    .content()
                    .doesNotContainIgnoringCase(
                        "markedId",
                        "markedS",
                        "markedFree",
                        "marked_",
                        "Marked Ann",
                        "MarkedAnn",
                        "Marked Bo",
                        "MarkedBo"));
      }
    }
    assertThat(output).content().endsWith("report.html" + System.lineSeparator());
  }

  @Test
  void theServiceHasTheCollection() throws Exception {
    Path jar = copyWithClasses("service/target/service.jar", "/BOOT-INF/classes");
    try (ServiceProcess service =
        ServiceProcess.start(jar, List.of(), List.of("--tare.codecs=stock"))) {
      var own = HttpRequest.newBuilder(service.baseUrl().resolve("/api/own"));
      send(
          own.copy()
              .header("Content-Type", "application/json")
              .POST(HttpRequest.BodyPublishers.ofString(FIRST)),
          201);
      byte[] protobuf =
          send(
              HttpRequest.newBuilder(service.baseUrl().resolve("/api/own/1"))
                  .header("Accept", "application/protobuf"),
              200);
      send(
          own.copy()
              .header("Content-Type", "application/protobuf")
              .POST(HttpRequest.BodyPublishers.ofByteArray(protobuf)),
          201);

      assertThat(send(own, 200))
          .asString(StandardCharsets.UTF_8)
          .isEqualTo("{\"items\":[%s,%s],\"ids\":[\"1\",\"2\"]}", FIRST, FIRST);
      assertThat(root.resolve("target/tare/own/own.fbs"))
          .hasBinaryContent(
              send(HttpRequest.newBuilder(service.baseUrl().resolve("/schemas/own.fbs")), 200));
    }
  }

  private static byte[] send(HttpRequest.Builder request, int status) throws Exception {
    HttpResponse<byte[]> reply =
        HttpClient.newHttpClient().send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
    assertThat(reply.statusCode()).isEqualTo(status);
    return reply.body();
  }
}

package tare.report.result;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tare.report.InventedRun;
import tare.report.cpu.Case;
import tare.report.cpu.CpuResult;
import tare.report.cpu.Operation;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

class ResultFilesTest {
  private static final Path VERSION_1 = Path.of("src/test/golden/cpu-1.json");
  private static final CpuResult RESULT =
      new InventedRun()
          .codec("protobuf", "Protocol Buffers", "stock")
          .size("recipe-50", "protobuf", 3_000, 1_900.5, 1_950.25)
          .time("recipe-50", "protobuf", Operation.WRITE, 2_900.5, 3_000)
          .time(new Case("recipe-50", "protobuf", Operation.COMPRESS, "gzip"), 50_000)
          .complete();

  @TempDir Path folder;

  @Test
  void aSavedFileReadsBackAndTheFormatHasNotChanged() throws IOException {
    Path file = Files.writeString(folder.resolve("cpu.json"), "an older result");
    ResultFiles.write(file, RESULT);

    assertThat(CpuResult.read(VERSION_1)).isEqualTo(RESULT);
    assertThat(CpuResult.read(file)).isEqualTo(RESULT);
    JsonNode written = JsonMapper.shared().readTree(file);
    ((ObjectNode) written.get("settings")).remove(List.of("threads", "mixedTypes"));
    written.findValues("timing").forEach(each -> ((ObjectNode) each).remove("warmupTimeoutMillis"));
    assertThat(written).isEqualTo(JsonMapper.shared().readTree(VERSION_1));
    assertThat(folder.toFile().list()).containsExactly("cpu.json");
  }

  @Test
  void anOlderFileHasOneThreadAndNoReferenceJob() throws IOException {
    CpuResult older = CpuResult.read(VERSION_1);

    assertThat(older.settings().threads()).isOne();
    assertThat(older.reference()).isEmpty();
    assertThat(older.codecs().get(0).note()).isNull();
    assertThat(older.workloads().get(0).leftOut()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"failure", "baseline", "allocatedBytes", "kind"})
  void aKeyThatEveryFileHasIsStillRequired(String key) throws IOException {
    String without = Files.readString(VERSION_1).replace('"' + key + '"', "\"other\"");
    Path file = Files.writeString(folder.resolve("cpu.json"), without);

    assertThatIOException()
        .isThrownBy(() -> CpuResult.read(file))
        .withMessageContainingAll("is damaged", key);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"formatVersion": 2} | has format version 2
          {"formatVersion": 1} | is damaged
          {"formatVersion":    | is damaged
          [{"jmhVersion": 1}]  | has no formatVersion
          ''                   | has no formatVersion
          """)
  void anotherFileIsRefusedWithTheReason(String content, String reason) throws IOException {
    Path file = Files.writeString(folder.resolve("cpu.json"), content);

    assertThatIOException()
        .isThrownBy(() -> CpuResult.read(file))
        .withMessageContainingAll(file.toString(), reason);
  }
}

package tare.report.result;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tare.report.InventedLevels;
import tare.report.wire.WireResult;

class FailureRedactionTest {
  @TempDir Path directory;

  private String saveFailedResult(@Nullable PayloadInfo payload) throws IOException {
    var provenance =
        new Provenance(
            "command",
            Instant.EPOCH,
            new Provenance.Machine("processor", 2, 1, "system"),
            new Provenance.Jvm("name", "vendor", "25", List.of()),
            Map.of(),
            payload);
    var settings = new WireResult.Settings("smoke", false, "jackson", true, 1500, "4", Map.of());
    Path file = directory.resolve(WireResult.FILE_NAME);
    ResultFiles.write(
        file,
        new WireResult(
            WireResult.FORMAT_VERSION,
            Status.FAILED,
            "Order.MARKED differs",
            provenance,
            settings,
            List.of(),
            List.of(),
            0,
            List.of()));
    return Files.readString(file);
  }

  @Test
  void errorTextIsSavedOnlyIfNoPayloadWasMeasured() throws IOException {
    assertThat(saveFailedResult(null)).contains("Order.MARKED differs");
    assertThat(saveFailedResult(InventedLevels.payload(2, 0)))
        .contains("FAILED", "terminal output")
        .doesNotContain("MARKED");
  }
}

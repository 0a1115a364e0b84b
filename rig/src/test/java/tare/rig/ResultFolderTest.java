package tare.rig;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResultFolderTest {
  @TempDir Path output;

  @Test
  void aRunReplacesTheFolderOfAnEarlierOne() throws IOException {
    record("first.pcapng");
    record("second.pcapng");

    assertThat(output.resolve("captures").toFile().list()).containsExactly("second.pcapng");
  }

  @Test
  void theUsersFolderOfTheSameNameSurvives() throws IOException {
    Path captures = Files.createDirectory(output.resolve("captures"));
    Path precious = Files.writeString(captures.resolve("outage.pcap"), "precious");

    assertThatIOException()
        .isThrownBy(() -> record("first.pcapng"))
        .withMessageContaining(captures + " would be replaced");
    assertThat(precious).hasContent("precious");
    assertThat(output.toFile().list()).containsExactly("captures");
  }

  private void record(String capture) throws IOException {
    var folder = new ResultFolder(output, List.of("wire.json", "captures"));
    folder.begin();
    Files.createFile(folder.unfinished().resolve("wire.json"));
    Files.createFile(
        Files.createDirectory(folder.unfinished().resolve("captures")).resolve(capture));
    folder.publish();
  }
}

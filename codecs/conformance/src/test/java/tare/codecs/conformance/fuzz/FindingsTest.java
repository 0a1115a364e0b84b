package tare.codecs.conformance.fuzz;

import static tare.codecs.conformance.Subjects.ROOTS_AND_PAGES;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tare.codecs.catalog.Format;
import tare.codecs.conformance.AnyBytes;

/** Replays the inputs that the fuzzer has failed on. A file's name starts with its format. */
class FindingsTest {
  static List<Path> findings() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("src", "test", "resources", "findings"))) {
      return files.sorted().toList();
    }
  }

  /** Tries every type, so that a finding outlives a change to the list of types. */
  @ParameterizedTest
  @MethodSource("findings")
  void staysFixed(Path finding) throws IOException {
    Format format = DecoderFuzzer.format(finding.getFileName().toString().replaceFirst("-.*", ""));
    byte[] payload = DecoderFuzzer.payload(Files.readAllBytes(finding));
    ROOTS_AND_PAGES.forEach(subject -> AnyBytes.check(subject, format, payload));
  }
}

package tare.codecs.own.build;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tare.codecs.own.input.Payload;
import tare.codecs.own.input.PayloadException;

class RequestTest {
  private static Payload payload(String path, String each) {
    return Request.of(Map.of("payload", path, "each", each)).orElseThrow().payload();
  }

  @Test
  void pathsAreAsTheUserTypedThem() {
    assertThat(payload("../a b.json", "-").path())
        .isEqualTo(Path.of("").toAbsolutePath().resolveSibling("a b.json"));
    assertThat(payload("~/a.json", "-").path())
        .isEqualTo(Path.of(System.getProperty("user.home"), "a.json"));
  }

  @ParameterizedTest
  @CsvSource({"-,", "'', ''", "/, ''", "items, /items", "/data/items, /data/items"})
  void pointers(String typed, String pointer) {
    assertThat(payload("a.json", typed).each()).isEqualTo(pointer);
  }

  @Test
  void anOptionWithoutAPayloadIsNotIgnored() {
    assertThat(Request.of(Map.of("payload", "-", "model", "-"))).isEmpty();
    assertThatExceptionOfType(PayloadException.class)
        .isThrownBy(() -> Request.of(Map.of("payload", "-", "model", "records")))
        .withMessageStartingWith("-Dmodel needs -Dpayload");
  }
}

package tare.service.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tare.codecs.catalog.Compression;
import tare.codecs.catalog.Format;
import tare.service.problem.Problem;

class NegotiationTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                                                              | application/json
          */*                                                             | application/json
          application/*                                                   | application/json
          text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8 | application/json
          text/html, image/gif, image/jpeg, *; q=.2, */*; q=.2            | application/json
          application/json; charset=UTF-8                                 | application/json
          Application/Protobuf                                            | application/protobuf
          application/x-protobuf                                          | application/x-protobuf
          */*, application/x-flatbuffers                                  | application/x-flatbuffers
          application/protobuf, application/json                          | application/protobuf
          application/protobuf;q=0.5, application/json                    | application/json
          application/json;q=0, */*                                       | application/protobuf
          """)
  void accept(String header, String chosen) {
    assertThat(MediaNegotiation.ofAccept(header).name()).isEqualTo(chosen);
  }

  @ParameterizedTest
  @ValueSource(strings = {"text/html", "*/*;q=0", "json", "application/json;q=high"})
  void nothingAcceptable(String header) {
    assertThatExceptionOfType(Problem.class)
        .isThrownBy(() -> MediaNegotiation.ofAccept(header))
        .matches(problem -> problem.kind() == Problem.Kind.NOT_ACCEPTABLE)
        .withMessageContaining("application/x-flatbuffers");
  }

  @ParameterizedTest
  @CsvSource({
    "application/json; charset=UTF-8, JSON",
    "APPLICATION/JSON, JSON",
    "application/x-protobuf ;messageType=Recipe, PROTOBUF",
    "application/protobuf, PROTOBUF",
    "application/x-flatbuffers, FLATBUFFERS"
  })
  void contentType(String header, Format format) {
    assertThat(MediaNegotiation.ofContent(header)).isEqualTo(format);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                       |
          gzip                     | GZIP
          X-GZIP                   | GZIP
          gzip;q=0                 |
          gzip, deflate, br, zstd  | ZSTD
          zstd;q=0.5, gzip         | GZIP
          zstd;q=0, *              | GZIP
          identity, gzip;q=0.5     |
          br                       |
          gzip, identity;q=0       | GZIP
          *;q=0, identity          |
          *;q=0, gzip;q=0.1        | GZIP
          ;;=,                     |
          """)
  void acceptEncoding(String header, Compression chosen) {
    assertThat(EncodingNegotiation.ofAccept(header)).isEqualTo(chosen);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "br, identity;q=0",
        "Identity ; Q=0.000",
        "*;q=0",
        "br, *;q=0",
        "gzip;q=0, zstd;q=0, identity;q=0, *"
      })
  void acceptEncodingThatExcludesEveryEncodingIsRejected(String header) {
    assertThatExceptionOfType(Problem.class)
        .isThrownBy(() -> EncodingNegotiation.ofAccept(header))
        .matches(problem -> problem.kind() == Problem.Kind.NOT_ACCEPTABLE)
        .withMessageContaining("zstd, gzip, identity");
  }
}

package tare.codecs.own.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tare.codecs.own.Payloads;

class PayloadTest {
  private static final List<String> CLEAN = List.of("{\"a\":\"é🚲\"}", "{\"a\":1.50}");

  @TempDir Path folder;

  private final Notes notes = new Notes();

  private List<String> read(Payload payload) {
    return Samples.read(payload, notes).distinct().stream()
        .map(counted -> new String(counted.sample().json(), UTF_8))
        .toList();
  }

  private Payload writeGzip(String name, String content, int copyCount) throws IOException {
    var member = new ByteArrayOutputStream();
    try (var gzip = new GZIPOutputStream(member)) {
      gzip.write(content.getBytes(UTF_8));
    }
    try (OutputStream out = Files.newOutputStream(folder.resolve(name))) {
      for (int copy = 0; copy < copyCount; copy++) {
        member.writeTo(out);
      }
    }
    return new Payload(folder.resolve(name), null);
  }

  private static void assertRefused(Payload payload, String... parts) {
    assertThatExceptionOfType(PayloadException.class)
        .isThrownBy(() -> Samples.read(payload, new Notes()))
        .withMessageContainingAll(parts)
        .satisfies(error -> assertThat(error.getStackTrace()).isEmpty());
  }

  @Test
  void filesAsPeopleSaveThemReadAsTheCleanOne() throws IOException {
    String messy = "\uFEFF\r\n{ \"a\" : \"\\u00e9🚲\" }\r\n\r\n\t{\"a\": 1.50}\r\n\r\n";
    assertThat(read(Payloads.write(folder, "my files/Orders.JSONL", messy))).isEqualTo(CLEAN);
    assertThat(read(Payloads.write(folder, "powershell.json", messy, UTF_16LE))).isEqualTo(CLEAN);
  }

  @Test
  void aFolderIsItsJsonFilesInOrderOfName() throws IOException {
    Payloads.write(folder, "b/2.NDJSON", CLEAN.get(1) + "\n" + CLEAN.get(0));
    Payloads.write(folder, "a.json", CLEAN.get(0));
    Payloads.write(folder, "._a.json", "\0\5");
    Payloads.write(folder, "notes.txt", "not JSON");
    Payloads.write(folder, "b/empty.json", "\uFEFF\r\n");
    Payload payload = new Payload(folder, null);
    assertThat(read(payload)).isEqualTo(CLEAN);
    assertThat(Samples.read(payload, notes).distinct())
        .map(CountedSample::count)
        .containsExactly(2, 1);
    assertThat(notes.byText().keySet()).allMatch(text -> text.endsWith("were skipped"));
    assertThat(notes.byText().values())
        .containsExactlyElementsOf(
            Stream.of("._a.json", "notes.txt", "b/empty.json")
                .map(name -> Set.of(folder.resolve(name).toString()))
                .toList());
  }

  @ParameterizedTest
  @CsvSource({"UTF-8", "UTF-16LE", "UTF-16BE"})
  void byteOrderMarksOfConcatenatedFilesAreSkippedExceptInStrings(Charset charset)
      throws IOException {
    List<String> messages = List.of("[\"\\\\\"]", "[\"\\\"\uFEFF\"]", "[\"\uD800\uDC80\"]");
    String joined = "\uFEFF%s\n\uFEFF%s\uFEFF\uFEFF%s".formatted(messages.toArray());
    assertThat(read(Payloads.write(folder, "joined.jsonl", joined, charset))).isEqualTo(messages);
  }

  @Test
  void gzipFilesAreDecompressedUpToThePayloadLimit() throws IOException {
    Payload orders = writeGzip("orders.JSONL.gz", "\uFEFF" + String.join("\n", CLEAN), 2);
    assertThat(read(orders)).isEqualTo(CLEAN);
    assertThat(Samples.read(new Payload(folder, null), notes).total()).isEqualTo(4);

    byte[] bytes = Files.readAllBytes(orders.path());
    Files.write(orders.path(), Arrays.copyOf(bytes, bytes.length - 12));
    assertRefused(orders, "orders.JSONL.gz", "truncated");
    assertRefused(Payloads.write(folder, "plain.json.gz", "{}"), "not gzip");
    assertRefused(writeGzip("misnamed.json", "{}", 1), "*.gz");
    assertRefused(writeGzip("bomb.json.gz", " ".repeat(1 << 20), 129), "limit is 128 MB");
  }

  @Test
  void bytesAfterTheLastGzipMemberAreRejected() throws IOException {
    Payload orders = writeGzip("orders.jsonl.gz", CLEAN.getFirst(), 1);
    byte[] member = Files.readAllBytes(orders.path());
    for (byte[] suffix : List.of(CLEAN.getLast().getBytes(UTF_8), Arrays.copyOf(member, 6))) {
      Files.write(orders.path(), member);
      Files.write(orders.path(), suffix, StandardOpenOption.APPEND);
      assertRefused(orders, "orders.jsonl.gz", "truncated, corrupt or not gzip");
    }
  }

  @Test
  void gzipFileOfZeroBytesIsSkippedAsEmpty() throws IOException {
    writeGzip("a.jsonl.gz", String.join("\n", CLEAN), 1);
    Path emptyFile = Files.createFile(folder.resolve("b.jsonl.gz"));
    assertThat(read(new Payload(folder, null))).isEqualTo(CLEAN);
    assertThat(notes.byText())
        .containsEntry("Empty files were skipped", Set.of(emptyFile.toString()));
  }

  @Test
  void syntaxErrorOmitsJacksonSettings() throws IOException {
    Payload payload = Payloads.write(folder, "sequence.json", "\036{}");
    assertThatExceptionOfType(PayloadException.class)
        .isThrownBy(() -> read(payload))
        .withMessageContaining("line 1")
        .withMessageNotContaining("JsonReadFeature");
  }

  @Test
  void duplicateKeyKeepsItsLastValueAndIsNoted() throws IOException {
    Payload payload =
        Payloads.write(
            folder,
            "log.jsonl",
            """
            {"a":{"a":1},"b":{"a":2}}
            {"a":"old","b":[{"c":null,"c":1.50e3}],"\\u0061":{"é🚲":-0}}
            """);
    assertThat(read(payload))
        .containsExactly(
            "{\"a\":{\"a\":1},\"b\":{\"a\":2}}", "{\"a\":{\"é🚲\":-0},\"b\":[{\"c\":1.50e3}]}");
    assertThat(notes.byText().values())
        .containsExactly(Set.of(payload.path() + " (first at line 2)"));

    Path export = Payloads.write(folder, "export.json", "{\"rows\":[1],\"rows\":[2]}").path();
    assertRefused(new Payload(export, "/rows"), "occurs twice");
  }

  @Test
  void oversizedMessageIsRejectedBeforeItsEndIsRead() throws IOException {
    String unterminated = "[" + ("\"" + "x".repeat(1 << 10) + "\",").repeat(17 << 10);
    assertRefused(Payloads.write(folder, "export.json", unterminated), "limit is 16 MB", "-Deach");
  }

  @Test
  void stringsThatHoldNoJsonStructureAreMessages() throws IOException {
    List<String> messages = List.of("\"[INFO] started\"", "\"12\"", "\"\"");
    assertThat(read(Payloads.write(folder, "text.jsonl", String.join("\n", messages))))
        .isEqualTo(messages);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''         | [%s]
          /data/rows | {"rows":[1],"data":{"n":{"rows":[2]},"rows":[%s]},"after":[3]}
          /1/a~1b    | [[],{"a/b":[%s]}]
          """)
  void eachTakesTheMessagesFromAList(String pointer, String export) throws IOException {
    Path file =
        Payloads.write(folder, "export.json", export.formatted(String.join(",", CLEAN))).path();
    assertThat(read(new Payload(file, pointer))).isEqualTo(CLEAN);
    assertRefused(new Payload(file, "/absent"), "no list at -Deach=/absent");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ' '                    | is empty
          {"a":1,}               | line 1, column 8
          {"a":1}~// note        | line 2, column 1
          {"a":1}~{"a":1~{"a":2} | line 3, column 1 (in the message from line 2)
          {}~"{\\"a\\":1}"       | line 2, column 1: the message is a string that holds JSON
          "\\"[1]\\""            | encoded twice
          {}~null                | line 2, column 1: null is no message
          {"a":"\\ud83d"}        | surrogate
          [NaN]                  | line 1, column 5
          """)
  void brokenJsonIsNamedByFileLineAndColumn(String lines, String reason) throws IOException {
    assertRefused(
        Payloads.write(folder, "bad.jsonl", lines.replace('~', '\n')), "bad.jsonl", reason);
  }

  @Test
  void otherFaultsOfAFile() throws IOException {
    assertRefused(new Payload(folder.resolve("absent.json"), null), "absent.json does not exist");
    assertRefused(new Payload(folder, null), "holds no .json");
    assertRefused(
        Payloads.write(folder, "latin.json", "\n\"café au lait\"", ISO_8859_1), "line 2", "UTF-8");
    assertRefused(
        Payloads.write(folder, "deep.json", "[".repeat(65) + "]".repeat(65)), "line 1", "64");
    assertRefused(
        Payloads.write(folder, "one.json", "\"" + "x".repeat(17 << 20) + "\""),
        "limit is 16 MB",
        "-Deach");
    try (var huge = new RandomAccessFile(folder.resolve("huge.json").toFile(), "rw")) {
      huge.setLength(200 << 20);
    }
    assertRefused(new Payload(folder.resolve("huge.json"), null), "limit is 128 MB");
  }
}

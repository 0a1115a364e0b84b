package tare.codecs.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tare.codecs.generator.lock.LockFile;
import tare.codecs.generator.lock.LockUpdate;
import tare.codecs.generator.records.RecordReader;
import tare.codecs.generator.schema.GenerationException;
import tare.codecs.generator.schema.Schema;
import tare.codecs.runtime.Codec;

public class GeneratorCommandTest {
  public record Parcel(String label, List<Integer> grams) {}

  public record Letter(String text) {}

  public record Invoice(int id, List<InvoiceKind> items, Map<String, Instant> issued) {}

  public enum InvoiceKind {
    INITIAL,
    interim
  }

  public record Broken(Object content) {}

  public record Price(@Nullable Long cents) {
    public Price(double euros) {
      this(Long.valueOf(Math.round(100 * euros)));
    }
  }

  @TempDir Path folder;

  @Test
  void decodersCallTheCanonicalConstructor() throws Exception {
    Schema schema = RecordReader.read(Price.class);
    try (Compiled compiled = new Compiled(folder, new Generator(schema, "post").directSources())) {
      for (String kind : List.of("Jackson", "Protobuf", "FlatBuffers")) {
        Codec<Object> codec = compiled.codec("post.price.Price" + kind + "DirectCodec");
        assertThat(codec.decode(codec.encode(new Price(2.5)))).isEqualTo(new Price(2.5));
      }
    }
  }

  private void generate(Class<?> root) throws Exception {
    GeneratorCommand.main(
        "--package=post",
        "--java=" + folder,
        "--schemas=" + folder,
        "--direct-only",
        root.getName());
  }

  @Test
  void directCodecsNameNoStockLibraryAndWork() throws Exception {
    generate(Parcel.class);
    Map<Path, String> sources = new HashMap<>();
    try (Stream<Path> files = Files.list(folder.resolve("post/parcel"))) {
      for (Path file : files.toList()) {
        sources.put(folder.relativize(file), Files.readString(file));
      }
    }
    assertThat(sources.values())
        .noneMatch(source ->
            Pattern.compile("com\\.google|databind|codecs\\.stock").matcher(source).find());
    try (Compiled compiled = new Compiled(folder, sources)) {
      byte[] bytes =
          compiled
              .codec("post.parcel.ParcelProtobufDirectCodec")
              .encode(new Parcel("é", List.of(1, 300)));
      assertThat(HexFormat.of().formatHex(bytes)).isEqualTo("0a02c3a9120301ac02");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"fa-IR", "ar-EG", "tr-TR", "th-TH-u-nu-thai"})
  void outputIsIdenticalUnderEveryLocale(String languageTag) {
    Map<Path, String> expected = generateAllFiles();
    Locale original = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag(languageTag));
    try {
      assertThat(generateAllFiles()).isEqualTo(expected);
    } finally {
      Locale.setDefault(original);
    }
  }

  private static Map<Path, String> generateAllFiles() {
    String lockText =
        """
        version 1
        record %s
          2 id int
          reserved 1 first int
          reserved 12 last int
        enum %s
          1 INITIAL
          reserved 2 SECOND
        """
            .formatted(Invoice.class.getName(), InvoiceKind.class.getName());
    var lock = new LockUpdate(LockFile.parse(lockText));
    var generator = new Generator(RecordReader.read(Invoice.class, lock), "post");
    Map<Path, String> files = new HashMap<>(generator.schemaFiles());
    files.putAll(generator.directSources());
    files.putAll(generator.stockSources());
    files.put(Path.of(LockFile.FILE_NAME), lock.finish(List.of(Invoice.class.getName())).format());
    return files;
  }

  @Test
  void aSecondRunTouchesNothing() throws Exception {
    generate(Parcel.class);
    Path file = folder.resolve("post/parcel/ParcelJsonReader.java");
    FileTime longAgo = FileTime.fromMillis(86_400_000);
    Files.setLastModifiedTime(file, longAgo);
    generate(Parcel.class);
    assertThat(Files.getLastModifiedTime(file)).isEqualTo(longAgo);
  }

  @Test
  void onlyItsOwnEarlierOutputIsRemoved() throws Exception {
    Path theirs = Files.writeString(folder.resolve("theirs.proto"), "syntax = \"proto3\";");
    generate(Parcel.class);
    generate(Letter.class);
    assertThat(folder.resolve("letter.proto")).exists();
    assertThat(folder.resolve("parcel.proto")).doesNotExist();
    assertThat(folder.resolve("post/parcel/ParcelJsonReader.java")).doesNotExist();
    assertThat(theirs).exists();
  }

  @Test
  void aFileThatItDidNotWriteIsNotReplaced() throws Exception {
    Path theirs = Files.writeString(folder.resolve("parcel.proto"), "// Written by hand.");
    assertThatThrownBy(() -> generate(Parcel.class))
        .hasMessageContaining("parcel.proto exists and was not generated");
    assertThat(theirs).hasContent("// Written by hand.");
  }

  @Test
  void aBadModelStopsItBeforeAnythingIsWritten() {
    assertThatThrownBy(() -> generate(Broken.class))
        .isInstanceOf(GenerationException.class)
        .hasMessageContaining("Broken.content");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void anUnknownRootOrPackageIsNamed() {
    assertThatThrownBy(() ->
            GeneratorCommand.main(
                "--package=post", "--java=" + folder, "--schemas=" + folder, "no.such.Thing"))
        .hasMessageContaining("no.such.Thing is neither a record");
    assertThatThrownBy(() ->
            GeneratorCommand.main(
                "--package=a-b", "--java=" + folder, "--schemas=" + folder, Letter.class.getName()))
        .hasMessageContaining("a-b is not a package name");
  }
}

package tare.codecs.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tare.codecs.generator.lock.LockFile;
import tare.codecs.generator.lock.LockUpdate;
import tare.codecs.generator.records.Roots;

class RecordCompilerTest {
  @TempDir Path sources;
  @TempDir Path classes;

  @Test
  void aNestedRecordBringsWhatItRefersToAndNothingElse() throws IOException {
    write("Api", "public class Api { public record Order(Line line) {} }");
    write("Line", "public record Line(int quantity) {}");
    write("Main", "class Main { Object codec = new NotYetGenerated(); }");

    assertThat(rootOf("shop.Api$Order", List.of(sources), List.of(), classes)).isEqualTo("Order");
  }

  @Test
  void aRecordMayComeFromADependency(@TempDir Path other) throws IOException {
    write("Line", "public record Line(int quantity) {}");
    rootOf("shop.Line", List.of(sources), List.of(), classes);

    assertThat(rootOf("shop.Line", List.of(), List.of(classes), other)).isEqualTo("Line");
  }

  @Test
  void aDeletedRecordIsNotTakenFromTheLastBuild() throws IOException {
    write("Line", "public record Line(int quantity) {}");
    rootOf("shop.Line", List.of(sources), List.of(), classes);
    Files.delete(sources.resolve("shop/Line.java"));

    assertThatThrownBy(() -> rootOf("shop.Line", List.of(sources), List.of(), classes))
        .hasMessage("shop.Line is not a class on the class path.");
  }

  @Test
  void aRecordThatUsesItsOwnCodecIsToldWhyItCannot() throws IOException {
    write("Line", "public record Line() { static Object codec = new LineCodec(); }");

    assertThatThrownBy(() -> rootOf("shop.Line", List.of(sources), List.of(), classes))
        .hasMessageContainingAll("cannot use the codecs", "Line.java:1", "LineCodec");
  }

  @Test
  void aProjectMayBeAModule(@TempDir Path library, @TempDir Path other) throws IOException {
    write("Line", "public record Line(int quantity) {}");
    rootOf("shop.Line", List.of(sources), List.of(), library);
    Files.delete(sources.resolve("shop/Line.java"));
    write("Order", "public record Order(Line line) {}");
    Files.writeString(sources.resolve("module-info.java"), "module shop { requires lines; }");

    assertThat(rootOf("shop.Order", List.of(sources), List.of(library), other)).isEqualTo("Order");
  }

  @Test
  void aDottedNameAndAnEnumThatCannotStartAreExplained() throws IOException {
    write("Api", "public class Api { public record Order(Size size) {} }");
    write(
        "Size", "public enum Size { BIG; Size() { throw new IllegalStateException(\"Unset\"); } }");

    assertThatThrownBy(() -> rootOf("shop.Api.Order", List.of(sources), List.of(), classes))
        .hasMessageContaining("Outer$Inner");
    assertThatThrownBy(() -> rootOf("shop.Api$Order", List.of(sources), List.of(), classes))
        .hasMessageContainingAll("its enums initialise", "Unset");
  }

  private void write(String name, String code) throws IOException {
    Path folder = Files.createDirectories(sources.resolve("shop"));
    Files.writeString(folder.resolve(name + ".java"), "package shop; " + code);
  }

  private static String rootOf(String record, List<Path> roots, List<Path> jars, Path output)
      throws IOException {
    try (URLClassLoader loader =
        new RecordCompiler(roots, jars, "UTF-8").load(List.of(record), output)) {
      return Roots.readRecord(record, loader, new LockUpdate(LockFile.EMPTY)).root().name();
    }
  }
}

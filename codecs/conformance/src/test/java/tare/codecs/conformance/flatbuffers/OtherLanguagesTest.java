package tare.codecs.conformance.flatbuffers;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static tare.codecs.catalog.Format.FLATBUFFERS;
import static tare.codecs.conformance.Records.blank;
import static tare.codecs.conformance.Records.only;
import static tare.codecs.conformance.Subjects.RECIPE;
import static tare.codecs.conformance.Subjects.TREE;
import static tare.codecs.conformance.Subjects.WIDE;

import com.google.flatbuffers.reflection.Schema;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import tare.codecs.conformance.ByteDamage;
import tare.codecs.conformance.DeepTrees;
import tare.codecs.conformance.Outcome;
import tare.codecs.conformance.Subject;
import tare.codecs.conformance.Subjects;
import tare.model.recipe.Recipe;
import tare.model.wide.Wide;

/** Readers in other languages can rely on what flatbuffers-direct writes. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class OtherLanguagesTest {
  private static final String ROOTS = "tare.codecs.conformance.Subjects#roots";

  @TempDir static Path folder;
  private SchemaFiles schemas;
  private CppVerifier verifier;

  /** Built for the first test, so that a missing program shows as a skip of each. */
  @BeforeEach
  void buildTheVerifier() throws Exception {
    if (verifier == null) {
      schemas = new SchemaFiles(folder);
      verifier = new CppVerifier(schemas, folder);
    }
  }

  /** Random values, and the samples of each workload with that type. */
  private static List<byte[]> directBuffers(Subject<?> subject) {
    Random random = new Random(1);
    List<byte[]> buffers = new ArrayList<>();
    for (int i = 0; i < 200; i++) {
      buffers.add(directBuffer(subject, random));
    }
    for (Subject<?> workload : Subjects.WORKLOADS) {
      if (workload.family().type() == subject.family().type()) {
        buffers.add(directBuffer(workload, random));
      }
    }
    return buffers;
  }

  private static <T> byte[] directBuffer(Subject<T> subject, Random random) {
    return subject.direct(FLATBUFFERS).encode(subject.value(random));
  }

  private void assertAccepted(Subject<?> subject, List<byte[]> buffers) throws Exception {
    assertThat(buffers).isNotEmpty();
    assertThat(verifier.refused(subject, buffers).stream().map(HexFormat.of()::formatHex).limit(1))
        .isEmpty();
  }

  @ParameterizedTest
  @MethodSource(ROOTS)
  <T> void theCppVerifierAcceptsEveryDirectBuffer(Subject<T> root) throws Exception {
    assertAccepted(root, directBuffers(root));
    assertAccepted(root.paged(), directBuffers(root.paged()));
    assertAccepted(root, List.of(root.direct(FLATBUFFERS).encode(blank(root.family().type()))));
  }

  @ParameterizedTest
  @EnumSource
  void theCppVerifierAcceptsTheDeepestValues(DeepTrees shape) throws Exception {
    assertAccepted(TREE, List.of(TREE.direct(FLATBUFFERS).encode(shape.withLevels(64))));
  }

  @Test
  void theCppVerifierRefusesBrokenBuffers() throws Exception {
    byte[] good = RECIPE.direct(FLATBUFFERS).encode(only(Recipe.class, "name", "Soup"));
    byte[] unterminated =
        new String(good, ISO_8859_1).replace("Soup\0", "Soup!").getBytes(ISO_8859_1);
    byte[] half = Arrays.copyOf(good, good.length / 2);
    assertThat(verifier.refused(RECIPE, List.of(unterminated, good, half)))
        .containsExactly(unterminated, half);
  }

  @ParameterizedTest
  @MethodSource(ROOTS)
  void theDirectReaderIsAtLeastAsStrictAsTheCppVerifier(Subject<?> root) throws Exception {
    Random random = new Random(2);
    assertAccepted(
        root,
        Stream.generate(() -> ByteDamage.apply(root.payload(FLATBUFFERS, random), random))
            .limit(1_000)
            .filter(input -> Outcome.of(() -> root.direct(FLATBUFFERS).decode(input)).accepted())
            .toList());
  }

  @ParameterizedTest
  @MethodSource(ROOTS)
  void directBuffersAreAlignedAndStateTrueSizes(Subject<?> root) throws IOException {
    Schema schema = schemas.schema(root);
    directBuffers(root).forEach(buffer -> Layout.check(schema, buffer));
  }

  @Test
  void theLayoutCheckPassesStockAndCatchesMisalignment() throws IOException {
    Schema schema = schemas.schema(WIDE);
    byte[] stock = WIDE.stock(FLATBUFFERS).encode(only(Wide.class, "measures", List.of(1.0)));
    Layout.check(schema, stock);

    ByteBuffer shifted =
        ByteBuffer.allocate(stock.length + 4).order(ByteOrder.LITTLE_ENDIAN).put(4, stock);
    shifted.putInt(0, shifted.getInt(4) + 4);
    assertThatExceptionOfType(AssertionError.class)
        .isThrownBy(() -> Layout.check(schema, shifted.array()))
        .withMessageContaining("misalignment");
  }
}

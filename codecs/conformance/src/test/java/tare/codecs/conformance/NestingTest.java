package tare.codecs.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static tare.codecs.conformance.Records.only;
import static tare.codecs.conformance.Subjects.TREE;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tare.codecs.catalog.Format;
import tare.codecs.conformance.model.Tree;
import tare.codecs.runtime.Codec;
import tare.codecs.runtime.CodecException;
import tare.codecs.runtime.DecodingException;
import tare.codecs.runtime.EncodingException;
import tare.codecs.runtime.Page;

/** Nesting stops at 64 levels, counted on the value. */
class NestingTest {
  private static final Subject<Page<Tree>> PAGES = TREE.paged();

  private static Page<Tree> pageOf(Tree tree) {
    return new Page<>(List.of(tree), List.of("id"), null);
  }

  @ParameterizedTest
  @EnumSource
  void sixtyFourLevelsPassAloneAndInAPage(DeepTrees shape) {
    Compatibility.check(TREE, shape.withLevels(64));
    Compatibility.check(PAGES, pageOf(shape.withLevels(64)));
  }

  @ParameterizedTest
  @EnumSource
  void directEncodersRefuseSixtyFive(DeepTrees shape) {
    Tree tree = shape.withLevels(65);
    for (Format format : Format.values()) {
      assertTooDeep(EncodingException.class, () -> TREE.direct(format).encode(tree));
      assertTooDeep(EncodingException.class, () -> PAGES.direct(format).encode(pageOf(tree)));
    }
  }

  @ParameterizedTest
  @EnumSource
  void allDecodersRefuseSixtyFive(DeepTrees shape) {
    for (Format format : Format.values()) {
      byte[] fits = Wrapped.inTree(format, TREE.direct(format).encode(shape.withLevels(63)));
      byte[] deeper = Wrapped.inTree(format, TREE.direct(format).encode(shape.withLevels(64)));
      assertDecodersRefuse(TREE, format, deeper);
      assertDecodersRefuse(PAGES, format, Wrapped.inPage(format, deeper));
      assertThat(AnyBytes.check(PAGES, format, Wrapped.inPage(format, fits)))
          .as("64 levels")
          .isTrue();
    }
  }

  @ParameterizedTest
  @EnumSource
  void aValueThatHoldsItselfIsRefused(Format format) {
    Tree tree = only(Tree.class, "children", new ArrayList<>());
    tree.children().add(tree);
    assertTooDeep(EncodingException.class, () -> TREE.direct(format).encode(tree));
  }

  @Test
  void siblingsDoNotAddUp() {
    Compatibility.check(
        TREE, only(Tree.class, "children", Collections.nCopies(100, DeepTrees.MAPS.withLevels(6))));
  }

  private static <T> void assertDecodersRefuse(Subject<T> subject, Format format, byte[] payload) {
    for (Codec<T> codec : subject.both(format)) {
      assertThatExceptionOfType(DecodingException.class)
          .as("%s", codec.getClass())
          .isThrownBy(() -> codec.decode(payload));
    }
    assertTooDeep(DecodingException.class, () -> subject.direct(format).decode(payload));
  }

  private static void assertTooDeep(Class<? extends CodecException> type, ThrowingCallable call) {
    assertThatExceptionOfType(type).isThrownBy(call).withMessageMatching("(?s).*nest(ed|ing).*");
  }
}

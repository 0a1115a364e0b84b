package tare.codecs.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.github.luben.zstd.Zstd;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import java.util.zip.GZIPOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tare.model.recipe.RecipeSamples;

class CompressionTest {
  private static byte[] text(int index) {
    return RecipeSamples.recipe(50, index).toString().getBytes(UTF_8);
  }

  @Property(seed = "1", tries = 100)
  void bytesThatCannotShrinkComeBack(
      @ForAll Compression compression, @ForAll @IntRange(max = 200_000) int size) {
    byte[] noise = new byte[size];
    new Random(size).nextBytes(noise);
    assertThat(compression.decompress(compression.compress(noise))).isEqualTo(noise);
  }

  @ParameterizedTest
  @EnumSource
  void bytesThatShrinkToAlmostNothingComeBack(Compression compression) {
    byte[] zeros = new byte[4_000_000];
    assertThat(Arrays.equals(compression.decompress(compression.compress(zeros)), zeros)).isTrue();
  }

  @Test
  void gzipMatchesAFreshDefaultStreamWhateverCameBefore() throws IOException {
    for (int index = 0; index < 3; index++) {
      ByteArrayOutputStream expected = new ByteArrayOutputStream();
      try (GZIPOutputStream gzip = new GZIPOutputStream(expected)) {
        gzip.write(text(index));
      }
      assertThat(Compression.GZIP.compress(text(index))).isEqualTo(expected.toByteArray());
    }
  }

  @Test
  void zstdMatchesAFreshDefaultContextWhateverCameBefore() {
    assertThat(Compression.ZSTD.level()).isEqualTo(Zstd.defaultCompressionLevel());
    for (int index = 0; index < 3; index++) {
      assertThat(Compression.ZSTD.compress(text(index))).isEqualTo(Zstd.compress(text(index)));
    }
  }

  @ParameterizedTest
  @EnumSource
  void threadsDoNotDisturbEachOther(Compression compression) {
    IntStream.range(0, 200)
        .parallel()
        .mapToObj(CompressionTest::text)
        .forEach(
            text -> assertThat(compression.decompress(compression.compress(text))).isEqualTo(text));
  }

  @ParameterizedTest
  @EnumSource
  void cutOrForeignInputIsRefusedAndTheNextCallIsRight(Compression compression) {
    byte[] whole = compression.compress(text(0));
    for (byte[] bad : new byte[][] {{}, text(0), Arrays.copyOf(whole, whole.length / 2)}) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> compression.decompress(bad))
          .withMessageContaining(compression.label());
      assertThat(compression.decompress(whole)).isEqualTo(text(0));
    }
  }

  private static byte[] readAll(Compression compression, byte[] compressed) throws IOException {
    try (InputStream input = compression.open(compressed)) {
      return input.readAllBytes();
    }
  }

  @Property(seed = "2", tries = 40)
  void streamReadsConcatenatedMembers(
      @ForAll Compression compression,
      @ForAll @Size(min = 1, max = 5) List<@IntRange(max = 70_000) Integer> sizes)
      throws IOException {
    var expected = new ByteArrayOutputStream();
    var compressed = new ByteArrayOutputStream();
    for (int size : sizes) {
      byte[] member = new byte[size];
      if (size % 2 == 0) {
        new Random(size).nextBytes(member);
      }
      expected.writeBytes(member);
      compressed.writeBytes(compression.compress(member));
    }
    assertThat(readAll(compression, compressed.toByteArray())).isEqualTo(expected.toByteArray());
  }

  @ParameterizedTest
  @EnumSource
  void streamRejectsTruncationAndTrailingBytes(Compression compression) {
    byte[] member = compression.compress("Soup".getBytes(UTF_8));
    byte[] twoMembers = ByteBuffer.allocate(2 * member.length).put(member).put(member).array();
    for (int length = 1; length < twoMembers.length; length++) {
      byte[] truncated = Arrays.copyOf(twoMembers, length);
      if (length != member.length) {
        assertThatIOException()
            .as("%d bytes", length)
            .isThrownBy(() -> readAll(compression, truncated));
      }
    }
    assertThatIOException()
        .isThrownBy(() -> readAll(compression, Arrays.copyOf(member, member.length + 20)));
  }

  @Test
  void gzipStreamReadsOptionalHeaderFieldsAndVerifiesChecksums() throws IOException {
    // The flags announce a header checksum, an extra field, a name and a comment.
    byte[] header = HexFormat.of().parseHex("1f8b081e00000000000302004142" + "6e00" + "6300");
    CRC32 checksum = new CRC32();
    checksum.update(header);
    byte[] plain = Compression.GZIP.compress(text(0));
    byte[] member =
        ByteBuffer.allocate(header.length + 2 + plain.length - 10)
            .order(ByteOrder.LITTLE_ENDIAN)
            .put(header)
            .putShort((short) checksum.getValue())
            .put(plain, 10, plain.length - 10)
            .array();
    assertThat(readAll(Compression.GZIP, member)).isEqualTo(text(0));
    for (int index : List.of(header.length, member.length - 8, member.length - 1)) {
      byte[] corrupt = member.clone();
      corrupt[index] ^= 1;
      assertThatIOException()
          .isThrownBy(() -> readAll(Compression.GZIP, corrupt))
          .withMessageContaining("checksum");
    }
  }
}

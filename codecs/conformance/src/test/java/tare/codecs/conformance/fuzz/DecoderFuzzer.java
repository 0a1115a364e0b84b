package tare.codecs.conformance.fuzz;

import static tare.codecs.conformance.Subjects.ROOTS_AND_PAGES;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Random;
import tare.codecs.catalog.Format;
import tare.codecs.conformance.AnyBytes;

/**
 * Jazzer's target: holds one format's decoders to {@link AnyBytes}. An input's first byte chooses
 * the message type, and the rest is the payload.
 */
public final class DecoderFuzzer {
  private static final int SEEDS_PER_TYPE = 10;

  private static Format format;

  private DecoderFuzzer() {}

  /** Takes the format's name, and fills its corpus folder with valid messages to start from. */
  public static void fuzzerInitialize(String[] arguments) throws IOException {
    format = format(arguments[0]);
    Path corpus = Files.createDirectories(Path.of("corpus-" + arguments[0]));
    Random random = new Random(1);
    for (int seed = 0; seed < SEEDS_PER_TYPE * ROOTS_AND_PAGES.size(); seed++) {
      int type = seed % ROOTS_AND_PAGES.size();
      byte[] payload = ROOTS_AND_PAGES.get(type).payload(format, random);
      Files.write(
          corpus.resolve("seed-" + seed),
          ByteBuffer.allocate(1 + payload.length).put((byte) type).put(payload).array());
    }
  }

  public static void fuzzerTestOneInput(byte[] input) {
    if (input.length > 0) {
      AnyBytes.check(
          ROOTS_AND_PAGES.get(Math.floorMod(input[0], ROOTS_AND_PAGES.size())),
          format,
          payload(input));
    }
  }

  static Format format(String name) {
    return Format.valueOf(name.toUpperCase(Locale.ROOT));
  }

  static byte[] payload(byte[] input) {
    return Arrays.copyOfRange(input, 1, input.length);
  }
}

package tare.codecs.own;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tare.codecs.own.input.CountedSample;
import tare.codecs.own.input.Payload;
import tare.codecs.own.input.Sample;
import tare.codecs.own.input.Samples;

/** Payload files for tests. */
public final class Payloads {
  private Payloads() {}

  public static Payload write(Path folder, String name, String content) throws IOException {
    return write(folder, name, content, StandardCharsets.UTF_8);
  }

  public static Payload write(Path folder, String name, String content, Charset charset)
      throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return new Payload(Files.writeString(file, content, charset), null);
  }

  /** Messages that need no file. */
  public static Samples of(List<String> messages) {
    Map<String, CountedSample> distinct = new LinkedHashMap<>();
    for (int ordinal = 0; ordinal < messages.size(); ordinal++) {
      String json = messages.get(ordinal);
      var sample = new Sample(ordinal, Path.of("test"), 1, json.getBytes(StandardCharsets.UTF_8));
      distinct.merge(
          json,
          new CountedSample(sample, 1),
          (first, _) -> new CountedSample(first.sample(), first.count() + 1));
    }
    return new Samples(List.copyOf(distinct.values()), messages.size());
  }
}

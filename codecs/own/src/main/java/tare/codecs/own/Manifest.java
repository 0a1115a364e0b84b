package tare.codecs.own;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tare.codecs.own.input.Notes;
import tare.codecs.own.input.Payload;
import tare.codecs.own.input.PayloadException;
import tare.codecs.own.input.Sample;
import tare.codecs.own.sampling.Stratum;
import tools.jackson.databind.json.JsonMapper;

/**
 * Where a build's samples are. The samples themselves stay at their path.
 *
 * @param family the class that hands out the codecs
 * @param strata whose representatives are the messages that are measured
 * @param rotationCount the length of the CPU benchmarks' rotation
 * @param checksum of the representatives, in order of occurrence
 */
public record Manifest(
    String family,
    String schemaFingerprint,
    String path,
    @Nullable String each,
    List<Stratum> strata,
    int rotationCount,
    long checksum) {
  public static final String RESOURCE = "tare/own/manifest.json";

  static Optional<Manifest> find(ClassLoader loader) {
    try (InputStream in = loader.getResourceAsStream(RESOURCE)) {
      return Optional.ofNullable(in)
          .map(json -> JsonMapper.shared().readValue(json, Manifest.class));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  List<Sample> readSamples() {
    List<Sample> samples = new ArrayList<>();
    Set<Integer> ordinals = strata.stream().map(Stratum::ordinal).collect(Collectors.toSet());
    try {
      new Payload(Path.of(path), each).read(ordinals::contains, samples::add, new Notes());
      if (Sample.checksum(samples) == checksum) {
        return samples;
      }
    } catch (PayloadException _) {
      // The build read it without error. This message may quote the payload, and may be saved.
    }
    throw new PayloadException(
        path + " has changed since the build, or cannot be read. Build again with -Dpayload.");
  }
}

package tare.jmh.benchmarks;

import java.util.Arrays;
import java.util.Locale;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import tare.codecs.catalog.Compression;

/** What does compressing one encoded message cost? Encoding and decoding are outside the timer. */
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class CompressionBenchmark extends WorkloadBenchmark {
  @Param({"jackson", "protobuf", "flatbuffers"})
  public String codec;

  @Param({"gzip", "zstd"})
  public String compression;

  private Compression method;
  private byte[][] compressed;

  @Override
  String codecName() {
    return codec;
  }

  @Override
  void prepareInputs() {
    method = Compression.valueOf(compression.toUpperCase(Locale.ROOT));
    compressed = Arrays.stream(payloads).map(method::compress).toArray(byte[][]::new);
    if (!Arrays.deepEquals(payloads, Arrays.stream(compressed).map(method::decompress).toArray())) {
      throw new IllegalStateException(compression + " does not give back what it compressed.");
    }
  }

  /** A compressor sees only bytes. */
  @Override
  int countFields() {
    return 0;
  }

  @Benchmark
  public byte[] compress() {
    return method.compress(payloads[next()]);
  }

  @Benchmark
  public byte[] decompress() {
    return method.decompress(compressed[next()]);
  }
}

package tare.jmh.benchmarks;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** What does a message cost? Every codec runs these same bodies. */
@SuppressWarnings("NullAway.Init") // JMH sets the parameters.
public class CodecBenchmark extends WorkloadBenchmark {
  @Param({
    "jackson",
    "jackson-direct",
    "protobuf",
    "protobuf-direct",
    "flatbuffers",
    "flatbuffers-direct"
  })
  public String codec;

  @Override
  String codecName() {
    return codec;
  }

  /** From a record to a fresh, exact array, with any mapping on the way. */
  @Benchmark
  public byte[] encode() {
    return subject.encode(messages[next()]);
  }

  /** From bytes to the whole record, every string decoded. */
  @Benchmark
  public Object decode() {
    return subject.decode(payloads[next()]);
  }

  /** From bytes to the workload's projection. */
  @Benchmark
  public Object peek() {
    return subject.peek(payloads[next()]);
  }
}

package tare.jmh.benchmarks;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import tare.codecs.stock.FlatBuffersPhases;

/** What do checked reads cost stock FlatBuffers, and what does reusing the builder save? */
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class FlatBuffersBenchmark extends PhasedBenchmark {
  @Param("flatbuffers")
  public String codec;

  private FlatBuffersPhases<Object, ?> flat;

  @Override
  String codecName() {
    return codec;
  }

  @Override
  @SuppressWarnings("unchecked") // It is the codec of these messages.
  void prepareInputs() {
    super.prepareInputs();
    if (!(subject instanceof FlatBuffersPhases<?, ?> steps)) {
      throw new IllegalArgumentException(codec + " has no FlatBuffers phases to time.");
    }
    flat = (FlatBuffersPhases<Object, ?>) steps;
    for (int i = 0; i < messages.length; i++) {
      check(i, phases.parse(flat.encodeWithFreshBuilder(messages[i])));
    }
  }

  /** The checks that make a buffer safe for flatc's classes. Its effect is that it may throw. */
  @Benchmark
  public void verify() {
    flat.verify(payloads[next()]);
  }

  /** The whole of encoding, with a new 1,024-byte builder for each message. */
  @Benchmark
  public byte[] freshBuilder() {
    return flat.encodeWithFreshBuilder(messages[next()]);
  }
}

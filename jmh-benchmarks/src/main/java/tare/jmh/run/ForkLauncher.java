package tare.jmh.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.regex.Pattern;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import tare.jmh.benchmarks.CodecBenchmark;
import tare.jmh.benchmarks.CompressionBenchmark;
import tare.jmh.benchmarks.FlatBuffersBenchmark;
import tare.jmh.benchmarks.FloorBenchmark;
import tare.jmh.benchmarks.OtherTypes;
import tare.jmh.benchmarks.PhaseBenchmark;
import tare.jmh.benchmarks.ProtobufBenchmark;
import tare.jmh.benchmarks.ReferenceBenchmark;
import tare.jmh.peers.Peer;
import tare.jmh.plan.Overrides;
import tare.jmh.plan.Plan;
import tare.jmh.plan.Plan.Launch;
import tare.jmh.warmup.SteadyStateWarmup;
import tare.jmh.warmup.WarmupProfiler;
import tare.report.cpu.Case;
import tare.report.cpu.Operation;
import tare.report.cpu.Timing;
import tare.rig.JvmOptions;
import tare.rig.RunFailure;

/** Has JMH run a single fork. Left to itself, it would run all of a case's forks in a row. */
record ForkLauncher(JvmOptions jvm, Overrides overrides, CpuFiles files) {

  RunResult run(Launch launch) throws IOException, RunFailure {
    var log = new ByteArrayOutputStream();
    var output =
        OutputFormatFactory.createFormatInstance(
            new PrintStream(log, true, UTF_8), VerboseMode.NORMAL);
    try {
      return new Runner(options(launch), output).runSingle();
    } catch (RunnerException e) {
      Case subject = launch.subject();
      throw new RunFailure(
          "%s failed for %s on %s: %s"
              .formatted(
                  method(subject),
                  subject.codec(),
                  subject.workload(),
                  jvm.withoutCredentials(reason(e))),
          e);
    } finally {
      files.log(jvm.withoutCredentials(log.toString(UTF_8)));
    }
  }

  private Options options(Launch launch) {
    Case subject = launch.subject();
    Timing timing = launch.timing();
    TimeValue iteration = TimeValue.milliseconds(timing.iterationMillis());
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .include(Pattern.quote("." + method(subject)) + "$")
            .param("workload", subject.workload())
            .param("codec", subject.codec())
            .forks(1)
            .jvmArgs(jvm.arguments().toArray(String[]::new))
            .warmupIterations(timing.warmupIterations())
            .warmupTime(iteration)
            .measurementIterations(timing.measuredIterations())
            .measurementTime(iteration)
            .shouldFailOnError(true);
    if (subject.equals(Plan.REFERENCE)) {
      return options.build();
    }
    options.threads(overrides.threads());
    options
        .addProfiler(WarmupProfiler.class)
        .jvmArgsAppend(
            "-D" + SteadyStateWarmup.TIMEOUT_PROPERTY + "=" + timing.warmupTimeoutMillis(),
            "-D" + OtherTypes.PROPERTY + "=" + overrides.mixed());
    if (subject.compression() != null) {
      options.param("compression", subject.compression());
    }
    // JMH would count what is allocated between timings: unwritten messages, or other types.
    if (subject.operation() != Operation.WRITE && !overrides.mixed()) {
      options.addProfiler(GCProfiler.class);
    }
    return options.build();
  }

  private static String method(Case subject) {
    if (subject.equals(Plan.REFERENCE)) {
      return method(ReferenceBenchmark.class, "job");
    }
    if (subject.codec().equals(Peer.FLOOR.label())) {
      return method(
          FloorBenchmark.class, subject.operation() == Operation.ENCODE ? "copyOut" : "copyIn");
    }
    return switch (subject.operation()) {
      case ENCODE -> method(CodecBenchmark.class, "encode");
      case DECODE -> method(CodecBenchmark.class, "decode");
      case PEEK -> method(CodecBenchmark.class, "peek");
      case BUILD -> method(PhaseBenchmark.class, "build");
      case BUILD_WITH_STRINGS -> method(ProtobufBenchmark.class, "buildWithStrings");
      case WRITE -> method(PhaseBenchmark.class, "write");
      case PARSE -> method(PhaseBenchmark.class, "parse");
      case READ_ALL -> method(PhaseBenchmark.class, "readAll");
      case MAP -> method(PhaseBenchmark.class, "map");
      case VERIFY -> method(FlatBuffersBenchmark.class, "verify");
      case FRESH_BUILDER -> method(FlatBuffersBenchmark.class, "freshBuilder");
      case COMPRESS -> method(CompressionBenchmark.class, "compress");
      case DECOMPRESS -> method(CompressionBenchmark.class, "decompress");
    };
  }

  private static String method(Class<?> benchmark, String name) {
    return benchmark.getSimpleName() + "." + name;
  }

  /** JMH hands over what the fork threw as the suppressed exception of a cause. */
  private static String reason(Throwable failure) {
    if (failure.getCause() != null) {
      return reason(failure.getCause());
    }
    return failure.getSuppressed().length > 0
        ? reason(failure.getSuppressed()[0])
        : failure.toString();
  }
}

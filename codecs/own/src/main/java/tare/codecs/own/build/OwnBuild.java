package tare.codecs.own.build;

import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tare.codecs.catalog.Own;
import tare.codecs.catalog.Projections;
import tare.codecs.generator.Flatc;
import tare.codecs.generator.Generator;
import tare.codecs.generator.records.RecordFiles;
import tare.codecs.generator.schema.Schema;
import tare.codecs.generator.source.Target;
import tare.codecs.own.Manifest;
import tare.codecs.own.OwnSource;
import tare.codecs.own.check.Fidelity;
import tare.codecs.own.infer.Inference;
import tare.codecs.own.input.CountedSample;
import tare.codecs.own.input.Notes;
import tare.codecs.own.input.Payload;
import tare.codecs.own.input.PayloadException;
import tare.codecs.own.input.Sample;
import tare.codecs.own.input.Samples;
import tare.codecs.own.sampling.SampleSelector;
import tare.codecs.own.sampling.Stratifier;
import tare.codecs.own.sampling.Stratum;
import tare.codecs.stock.RootFamily;
import tare.report.result.PayloadInfo;
import tools.jackson.databind.json.JsonMapper;

/**
 * Makes a payload's codecs. Inferred records are compiled and read back like the user's own, so
 * that an edited copy of them takes the very same path.
 */
public final class OwnBuild {
  private static final Target TARGET = new Target("tare.own.codecs", Own.NAME);

  /** A list of doubles adds 131 bytes to protoc's parser, and above 8,000 the JIT gives up. */
  private static final int WIDEST_FOR_THE_JIT = 60;

  private static final String HUGE_METHODS = "-XX:-DontCompileHugeMethods";

  /** The load test's preferred number of messages. */
  private static final int LATENCY_COUNT = 256;

  private static final double MAX_UNREPORTED_ERROR = 0.01;

  private final Path classes;
  private final Path sources;
  private final Compiler compiler;
  private final TakeHome takeHome;
  private final Notes notes = new Notes();

  /**
   * Writes only into the three folders.
   *
   * @param classPath all that generated code needs
   */
  public OwnBuild(Path classes, Path sources, Path takeHome, String classPath, Path protoc) {
    this.classes = classes;
    this.sources = sources;
    this.takeHome = new TakeHome(takeHome);
    compiler = new Compiler(classes, classPath, protoc);
  }

  /** Removes all that an earlier build made, which leaves this module's own classes. */
  void wipe() throws IOException {
    Trees.delete(
        classes, file -> !file.startsWith("tare/codecs/own") && !file.startsWith("META-INF"));
    Trees.delete(sources, _ -> true);
  }

  /** The returned description names keys and files. The one that results get does not. */
  public PayloadInfo run(Request request)
      throws IOException, InterruptedException, ClassNotFoundException {
    Samples samples = Samples.read(request.payload(), notes);
    noteInput(request.payload(), samples);
    Files.createDirectories(classes);
    Schema whole =
        request.model() == null
            ? infer(samples, request.payload())
            : readModel(request.model(), request.root());
    boolean keepsOwnPeek = request.peek().isEmpty() && whole.projection().isProjection();
    Peeks.Projected projected =
        keepsOwnPeek
            ? new Peeks.Projected(whole, List.of(), "")
            : Peeks.project(whole, request.peek());
    generate(projected);

    String familyName = TARGET.className(whole.root().name() + "Codecs").reflectionName();
    try (URLClassLoader loader = compiler.newLoader()) {
      RootFamily<?> family = OwnSource.family(familyName, loader);
      Fidelity.Written written = Fidelity.check(family, whole, samples, notes);
      List<Stratum> strata = Stratifier.stratify(samples);
      SampleSelector selector = new SampleSelector(strata);
      List<Stratum> rotation = selector.selectRotation();
      noteSamplingError("CPU times", selector.computeError(rotation));
      noteSamplingError(
          "Latency and wire results", selector.computeError(selector.selectSubset(LATENCY_COUNT)));
      PayloadInfo info =
          describe(
              samples,
              Set.copyOf(rotation).size(),
              written,
              keepsOwnPeek ? Projections.describe(family.projection()) : projected.description(),
              jvmOptions(whole));
      var manifest =
          new Manifest(
              familyName,
              fingerprint(whole),
              request.payload().path().toString(),
              request.payload().each(),
              strata,
              rotation.size(),
              computeChecksum(samples, strata));
      takeHome.writeNotes(info);
      PayloadInfo redacted = PayloadRedactor.redactInfo(info, projected.schema());
      Trees.write(
          classes,
          Map.of(
              Path.of(Manifest.RESOURCE), JsonMapper.shared().writeValueAsString(manifest),
              Path.of(PayloadInfo.RESOURCE), JsonMapper.shared().writeValueAsString(redacted)));
      return info;
    }
  }

  private void noteInput(Payload payload, Samples samples) {
    int maxCount = samples.distinct().stream().mapToInt(CountedSample::count).max().orElseThrow();
    if (samples.distinct().size() > 1 && maxCount > 1) {
      notes.add(
          "Each message is weighted by its frequency, and the most frequent occurs %s times. No page holds a message twice, so pages may be shorter or omitted."
              .formatted(maxCount));
    }
    if (samples.total() == 1
        && payload.each() == null
        && samples.distinct().getFirst().sample().json()[0] == '[') {
      notes.add(
          "The root is a list, and is measured as one message. If its elements are the messages, add -Deach=/.");
    }
  }

  private void noteSamplingError(String results, double error) {
    if (Math.abs(error) > MAX_UNREPORTED_ERROR) {
      notes.add(
          "%s are for messages that are %s%% %s than the payload's mean, since its largest messages are too rare to sample in proportion."
              .formatted(
                  results, Math.round(100 * Math.abs(error)), error < 0 ? "smaller" : "larger"));
    }
  }

  private static long computeChecksum(Samples samples, List<Stratum> strata) {
    Set<Integer> ordinals = strata.stream().map(Stratum::ordinal).collect(Collectors.toSet());
    return Sample.checksum(
        samples.distinct().stream()
            .map(CountedSample::sample)
            .filter(sample -> ordinals.contains(sample.ordinal()))
            .toList());
  }

  private Schema infer(Samples samples, Payload payload)
      throws IOException, ClassNotFoundException {
    Schema inferred = Inference.of(samples, payload.stem(), notes);
    Map<Path, String> records = Generator.byPath(RecordFiles.write(inferred.ownMessages()));
    takeHome.writeRecords(records, notes);
    Trees.write(sources.resolve("records"), records);
    return readModel(sources.resolve("records"), inferred.root().name());
  }

  private Schema readModel(Path folder, @Nullable String root)
      throws IOException, ClassNotFoundException {
    List<Path> model = Files.isDirectory(folder) ? Compiler.sourcesIn(folder) : List.of();
    if (model.isEmpty()) {
      throw new PayloadException("-Dmodel=" + folder + " is not a folder with .java files in it.");
    }
    List<String> before = compiler.topLevelClasses();
    compiler.javac(model);
    List<String> added = new ArrayList<>(compiler.topLevelClasses());
    added.removeAll(before);
    try (URLClassLoader loader = compiler.newLoader()) {
      return UserModel.read(added, root, loader);
    }
  }

  private void generate(Peeks.Projected projected) throws IOException, InterruptedException {
    Generator generator = new Generator(projected.schema(), TARGET);
    Path schemas = classes.resolve("tare/schemas");
    Trees.write(schemas, generator.schemaFiles());
    takeHome.writeSchemas(generator.schemaFiles());

    Path codecs = sources.resolve("codecs");
    Optional<String> noFlatc = Flatc.whyUnusable();
    Trees.write(codecs, Generator.byPath(RecordFiles.write(projected.projections())));
    Trees.write(codecs, generator.directSources());
    Trees.write(codecs, generator.stockSources(noFlatc.orElse(null)));
    compiler.protoc(schemas.resolve(Own.NAME + ".proto"), codecs);
    if (noFlatc.isEmpty()) {
      Flatc.writeJava(List.of(schemas.resolve(Own.NAME + ".fbs")), codecs);
    }
    compiler.javac(Compiler.sourcesIn(codecs));
  }

  List<String> jvmOptions(Schema schema) {
    int widest =
        schema.ownMessages().stream().mapToInt(message -> message.fields().size()).max().orElse(0);
    if (widest <= WIDEST_FOR_THE_JIT) {
      return List.of();
    }
    notes.add(
        "With %d fields in one type, protoc's methods can be too long for the JIT, so every codec runs with %s."
            .formatted(widest, HUGE_METHODS));
    return List.of(HUGE_METHODS);
  }

  /** Of all that decides how a stored message is read, and so not of the projection. */
  private static String fingerprint(Schema schema) {
    String description =
        schema.root().name()
            + schema.ownMessages().stream()
                .map(message -> message.name() + message.isChoice() + message.fields())
                .toList();
    return UUID.nameUUIDFromBytes(description.getBytes(StandardCharsets.UTF_8))
        .toString()
        .replace("-", "");
  }

  private PayloadInfo describe(
      Samples samples,
      int measured,
      Fidelity.Written written,
      String peek,
      List<String> jvmOptions) {
    IntSummaryStatistics sizes =
        samples.distinct().stream().mapToInt(CountedSample::size).summaryStatistics();
    return new PayloadInfo(
        samples.total(),
        samples.distinct().size(),
        measured,
        new PayloadInfo.Sizes(
            sizes.getMin(), samples.countBytes() / (double) samples.total(), sizes.getMax()),
        written.meanBytes(),
        written.jsonTextShare(),
        peek,
        jvmOptions,
        notes.byText().entrySet().stream()
            .map(note -> new PayloadInfo.Note(note.getKey(), List.copyOf(note.getValue())))
            .toList());
  }
}

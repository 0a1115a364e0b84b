package tare.codecs.generator;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tare.codecs.generator.lock.LockFile;
import tare.codecs.generator.lock.LockUpdate;
import tare.codecs.generator.records.RecordReader;
import tare.codecs.runtime.Codec;

/** A project whose model is built repeatedly, with the lock file kept between builds. */
final class TestProject implements AutoCloseable {
  static final Path MODEL_FILE = Path.of("app", "Model.java");
  static final List<String> BINARY_FORMATS = List.of("Protobuf", "FlatBuffers");
  static final List<String> ALL_FORMATS = List.of("Jackson", "Protobuf", "FlatBuffers");

  private final Path directory;
  private final List<Compiled> compilations = new ArrayList<>();
  private LockFile lockFile = LockFile.EMPTY;

  /** The compiled model and codecs of one build. */
  record Build(Compiled compiled) {
    Codec<Object> createCodec(String format) throws ReflectiveOperationException {
      return compiled.codec("app.codecs.root.Root" + format + "DirectCodec");
    }
  }

  TestProject(Path directory) {
    this.directory = directory;
  }

  /** Returns a source file that nests {@code declarations} in the interface {@code app.Model}. */
  static String createSource(String declarations) {
    return """
    package app;
    import com.fasterxml.jackson.annotation.*;
    import java.lang.annotation.*;
    import java.math.*;
    import java.time.*;
    import java.util.*;
    import org.jspecify.annotations.Nullable;
    import tare.codecs.runtime.*;
    public interface Model { %s }
    """
        .formatted(declarations);
  }

  Compiled compile(Map<Path, String> sources) throws IOException {
    compilations.add(new Compiled(directory.resolve("build" + compilations.size()), sources));
    return compilations.getLast();
  }

  /** Reads the record {@code Root} of {@code declarations}, and updates the lock file. */
  Generator generate(String declarations) throws IOException, ClassNotFoundException {
    Class<?> root =
        compile(Map.of(MODEL_FILE, createSource(declarations))).loadClass("app.Model$Root");
    var lock = new LockUpdate(lockFile);
    var generator = new Generator(RecordReader.read(root, lock), "app.codecs");
    lockFile = LockFile.parse(lock.finish(List.of(root.getName())).format());
    return generator;
  }

  /** Generates and compiles the direct codecs. */
  Build build(String declarations) throws IOException, ClassNotFoundException {
    Map<Path, String> sources = new HashMap<>(generate(declarations).directSources());
    sources.keySet().removeIf(file -> file.getFileName().toString().matches("RootPage.*|.*Bson.*"));
    sources.put(MODEL_FILE, createSource(declarations));
    return new Build(compile(sources));
  }

  String getLockText() {
    return lockFile.format();
  }

  void replaceInLockFile(String target, String replacement) {
    lockFile = LockFile.parse(getLockText().replace(target, replacement));
  }

  @Override
  public void close() throws IOException {
    for (Compiled compiled : compilations) {
      compiled.close();
    }
  }
}

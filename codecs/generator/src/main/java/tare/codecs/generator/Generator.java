package tare.codecs.generator;

import com.palantir.javapoet.JavaFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tare.codecs.generator.flatbuffers.FlatBuffersCodecs;
import tare.codecs.generator.idl.FbsFile;
import tare.codecs.generator.idl.ProtoFile;
import tare.codecs.generator.keyed.JacksonCodecs;
import tare.codecs.generator.keyed.KeyedCodecs;
import tare.codecs.generator.protobuf.ProtobufCodecs;
import tare.codecs.generator.schema.Schema;
import tare.codecs.generator.source.EnumClasses;
import tare.codecs.generator.source.FingerprintsClass;
import tare.codecs.generator.source.RulesClass;
import tare.codecs.generator.source.Target;
import tare.codecs.generator.wire.Dialect;
import tare.codecs.generator.wire.WireSchema;

/** Everything that is written for one schema. Equal schemas give identical files. */
public final class Generator {
  private final Schema schema;
  private final Target target;
  private final WireSchema protobuf;
  private final WireSchema flatBuffers;

  public Generator(Schema schema, String basePackage) {
    this(schema, Target.of(basePackage, schema));
  }

  public Generator(Schema schema, Target target) {
    this.schema = schema;
    this.target = target;
    protobuf = new WireSchema(schema, Dialect.PROTOBUF);
    flatBuffers = new WireSchema(schema, Dialect.FLATBUFFERS);
  }

  /** The {@code .proto} and the {@code .fbs}, by file name. */
  public Map<Path, String> schemaFiles() {
    return Map.of(
        Path.of(target.fileName() + ".proto"), ProtoFile.write(protobuf, target),
        Path.of(target.fileName() + ".fbs"), FbsFile.write(flatBuffers, target));
  }

  /** The direct codecs, which need only the runtime. */
  public Map<Path, String> directSources() {
    List<JavaFile> files = new ArrayList<>();
    schema.messages().values().stream()
        .filter(message -> !message.isProjection())
        .forEach(message -> files.add(RulesClass.write(target, message)));
    schema
        .enums()
        .forEach(enumeration -> files.addAll(EnumClasses.write(schema, target, enumeration)));
    files.add(FingerprintsClass.write(schema, target));
    files.addAll(KeyedCodecs.json(schema, target));
    files.addAll(KeyedCodecs.bson(schema, target));
    files.addAll(ProtobufCodecs.direct(protobuf, target));
    files.addAll(FlatBuffersCodecs.direct(flatBuffers, target));
    return byPath(files);
  }

  /** The stock codecs, which also need the direct sources, and protoc's and flatc's output. */
  public Map<Path, String> stockSources() {
    return stockSources(null);
  }

  /** The same, but given a reason why there is no flatc, stock FlatBuffers only states it. */
  public Map<Path, String> stockSources(@Nullable String noFlatc) {
    List<JavaFile> files = new ArrayList<>(JacksonCodecs.write(schema, target));
    files.addAll(ProtobufCodecs.stock(protobuf, target));
    if (noFlatc == null) {
      files.addAll(FlatBuffersCodecs.stock(flatBuffers, target));
    }
    files.add(FamilyClass.write(schema, target, noFlatc));
    return byPath(files);
  }

  public static Map<Path, String> byPath(List<JavaFile> files) {
    return files.stream()
        .collect(
            Collectors.toMap(
                file ->
                    Path.of(file.packageName().replace('.', '/'), file.typeSpec().name() + ".java"),
                JavaFile::toString));
  }
}

package tare.codecs.generator.protobuf;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;
import tare.codecs.generator.mapping.StockMappers;
import tare.codecs.generator.source.CodecClass;
import tare.codecs.generator.source.Target;
import tare.codecs.generator.wire.WireMessage;
import tare.codecs.generator.wire.WireSchema;
import tare.codecs.runtime.Nesting;
import tare.codecs.runtime.protobuf.DirectProtobufCodec;

/** Writes {@code protobuf} and {@code protobuf-direct}. */
public final class ProtobufCodecs {
  private ProtobufCodecs() {}

  /** A level of the value can take three messages: a map's wrapper, its entry and a null's. */
  private static CodeBlock maxDepth(WireSchema wire) {
    int needed = 3 * Math.min(wire.schema().height(), Nesting.MAX_LEVELS);
    boolean wraps =
        wire.read().stream().anyMatch(message -> message.role() == WireMessage.Role.WRAPPER);
    return CodeBlock.of(
        "/* maxDepth= */ $L", Math.max(Nesting.USUAL_WIRE_DEPTH, wraps ? needed : 0));
  }

  public static List<JavaFile> direct(WireSchema wire, Target target) {
    List<JavaFile> files = new ArrayList<>();
    wire.written().forEach(message -> files.add(ProtobufWriterClass.write(wire, target, message)));
    wire.read().forEach(message -> files.add(ProtobufReaderClass.write(wire, target, message)));
    ProtobufSyntaxClass.needed(wire)
        .forEach(message -> files.add(ProtobufSyntaxClass.write(wire, target, message)));
    List<ParameterSpec> in = List.of(Tags.IN, Tags.SPAN);
    for (CodecClass.Subject subject : CodecClass.Subject.of(wire.schema())) {
      WireMessage message = wire.message(subject.message().name());
      WireMessage projection = wire.message(subject.projection().name());
      CodecClass codec =
          new CodecClass(
              wire.schema(),
              target,
              subject,
              "ProtobufDirect",
              ClassName.get(DirectProtobufCodec.class));
      files.add(
          codec
              .constructor(maxDepth(wire))
              .override(
                  "write",
                  TypeName.VOID,
                  List.of(ProtobufWriterClass.OUT, codec.value()),
                  CodeBlock.of(
                      "$T.writeFields(out, value)", ProtobufWriterClass.name(target, message)))
              .override(
                  "read",
                  message.javaType(),
                  in,
                  CodeBlock.of("$T.read(in, span)", ProtobufReaderClass.name(target, message)))
              .override(
                  "project",
                  projection.javaType(),
                  in,
                  CodeBlock.of("$T.read(in, span)", ProtobufReaderClass.name(target, projection)))
              .toFile());
    }
    return files;
  }

  public static List<JavaFile> stock(WireSchema wire, Target target) {
    ToProtobufClass builders = new ToProtobufClass(wire, target);
    ProtocAccessors accessors = new ProtocAccessors(wire, target);
    StockMappers mappers = new StockMappers(wire, target, accessors);
    List<JavaFile> files = new ArrayList<>(mappers.write());
    wire.written().stream()
        .filter(message -> !message.isEntry())
        .forEach(message -> files.add(builders.write(message)));
    for (CodecClass.Subject subject : CodecClass.Subject.of(wire.schema())) {
      WireMessage message = wire.message(subject.message().name());
      TypeName built = accessors.type(message);
      TypeName projection = accessors.type(wire.message(subject.projection().name()));
      CodecClass codec =
          new CodecClass(
              wire.schema(),
              target,
              subject,
              "Protobuf",
              Target.stockSupport("ProtobufCodec"),
              built,
              projection);
      codec
          .constructor(
              maxDepth(wire),
              CodeBlock.of("$T.parser()", built),
              CodeBlock.of("$T.parser()", projection))
          .override(
              Modifier.PUBLIC,
              "build",
              built,
              List.of(codec.value()),
              CodeBlock.of("$T.build(value)", builders.name(message)));
      files.add(mappers.addReads(codec, subject).toFile());
    }
    return files;
  }
}

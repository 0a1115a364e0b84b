package tare.codecs.generator.flatbuffers;

import static tare.codecs.generator.flatbuffers.FlatBuffersWriterClass.SLOT;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import tare.codecs.generator.mapping.StockMappers;
import tare.codecs.generator.source.Code;
import tare.codecs.generator.source.CodecClass;
import tare.codecs.generator.source.Target;
import tare.codecs.generator.wire.WireMessage;
import tare.codecs.generator.wire.WireSchema;
import tare.codecs.runtime.flatbuffers.DirectFlatBuffersCodec;

/** Writes {@code flatbuffers} and {@code flatbuffers-direct}. */
public final class FlatBuffersCodecs {
  private static final List<ParameterSpec> IN = List.of(TableWalk.IN, SLOT);

  private FlatBuffersCodecs() {}

  public static List<JavaFile> direct(WireSchema wire, Target target) {
    List<JavaFile> files = new ArrayList<>();
    wire.written()
        .forEach(message -> files.add(FlatBuffersWriterClass.write(wire, target, message)));
    wire.read().forEach(message -> files.add(FlatBuffersReaderClass.write(wire, target, message)));
    for (CodecClass.Subject subject : CodecClass.Subject.of(wire.schema())) {
      WireMessage message = wire.message(subject.message().name());
      WireMessage projection = wire.message(subject.projection().name());
      CodecClass codec =
          new CodecClass(
              wire.schema(),
              target,
              subject,
              "FlatBuffersDirect",
              ClassName.get(DirectFlatBuffersCodec.class));
      files.add(
          codec
              .constructor()
              .override(
                  "write",
                  TypeName.VOID,
                  List.of(FlatBuffersWriterClass.OUT, SLOT, codec.value()),
                  CodeBlock.of(
                      "$T.write(out, slot, value)", FlatBuffersWriterClass.name(target, message)))
              .override(
                  "read",
                  message.javaType(),
                  IN,
                  CodeBlock.of("$T.read(in, slot)", FlatBuffersReaderClass.name(target, message)))
              .override(
                  "project",
                  projection.javaType(),
                  IN,
                  CodeBlock.of(
                      "$T.read(in, slot)", FlatBuffersReaderClass.name(target, projection)))
              .toFile());
    }
    return files;
  }

  public static List<JavaFile> stock(WireSchema wire, Target target) {
    ToFlatBuffersClass builders = new ToFlatBuffersClass(wire, target);
    VerifierClass verifiers = new VerifierClass(wire, target);
    FlatcAccessors accessors = new FlatcAccessors(wire, target);
    StockMappers mappers = new StockMappers(wire, target, accessors);
    List<JavaFile> files = new ArrayList<>(mappers.write());
    for (WireMessage message : wire.written()) {
      files.add(builders.write(message));
      files.add(verifiers.write(message));
    }
    for (CodecClass.Subject subject : CodecClass.Subject.of(wire.schema())) {
      WireMessage message = wire.message(subject.message().name());
      ClassName table = accessors.type(message);
      CodecClass codec =
          new CodecClass(
              wire.schema(),
              target,
              subject,
              "FlatBuffers",
              Target.stockSupport("FlatBuffersCodec"),
              table);
      codec
          .constructor()
          .override(
              "addRoot",
              TypeName.INT,
              List.of(ToFlatBuffersClass.BUILDER, codec.value()),
              CodeBlock.of("$T.add(builder, value)", builders.name(message)))
          .override(
              "root",
              table,
              List.of(Code.parameter(ByteBuffer.class, "buffer")),
              CodeBlock.of("$T.getRootAs$L(buffer)", table, message.name()))
          .override(
              "verifyRoot",
              TypeName.VOID,
              IN,
              CodeBlock.of("$T.verify(in, slot)", verifiers.name(message)));
      files.add(mappers.addReads(codec, subject).toFile());
    }
    return files;
  }
}

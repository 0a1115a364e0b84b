package tare.codecs.generator.keyed;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tare.codecs.generator.schema.Message;
import tare.codecs.generator.schema.Schema;
import tare.codecs.generator.source.CodecClass;
import tare.codecs.generator.source.Target;
import tare.codecs.runtime.bson.BsonCodec;
import tare.codecs.runtime.json.DirectJsonCodec;

/** Writes {@code jackson-direct}, and the codec of the stored form. */
public final class KeyedCodecs {
  public static final String BSON_KIND = "Bson";

  private KeyedCodecs() {}

  public static List<JavaFile> json(Schema schema, Target target) {
    Notation json = Notation.JSON;
    List<JavaFile> files =
        readersAndWriters(json, schema, target, schema.messages().values().stream());
    for (CodecClass.Subject subject : CodecClass.Subject.of(schema)) {
      Message projection = subject.projection();
      CodecClass codec =
          new CodecClass(
                  schema, target, subject, "JacksonDirect", ClassName.get(DirectJsonCodec.class))
              .constructor(CodeBlock.of("/* envelopeLevels= */ $L", subject.envelopeLevels()));
      files.add(
          addWriteAndRead(json, target, subject.message(), codec)
              .override(
                  "project",
                  projection.javaType(),
                  List.of(json.in()),
                  CodeBlock.of("$T.read(in)", json.readerOf(target, projection.name())))
              .toFile());
    }
    return files;
  }

  public static List<JavaFile> bson(Schema schema, Target target) {
    Message root = schema.root();
    List<JavaFile> files =
        readersAndWriters(Notation.BSON, schema, target, schema.ownMessages().stream());
    CodecClass codec =
        new CodecClass(
            schema,
            target,
            new CodecClass.Subject(root, root, 0),
            BSON_KIND,
            ParameterizedTypeName.get(ClassName.get(BsonCodec.class), root.javaType()));
    files.add(addWriteAndRead(Notation.BSON, target, root, codec.constructor()).toFile());
    return files;
  }

  private static List<JavaFile> readersAndWriters(
      Notation notation, Schema schema, Target target, Stream<Message> messages) {
    List<JavaFile> files = new ArrayList<>();
    for (Message message : messages.toList()) {
      files.add(KeyedReaderClass.write(notation, schema, target, message));
      if (!message.isProjection()) {
        files.add(KeyedWriterClass.write(notation, target, message));
      }
    }
    return files;
  }

  private static CodecClass addWriteAndRead(
      Notation notation, Target target, Message message, CodecClass codec) {
    return codec
        .override(
            "write",
            TypeName.VOID,
            List.of(notation.out(), codec.value()),
            CodeBlock.of("$T.write(out, value)", notation.writerOf(target, message.name())))
        .override(
            "read",
            message.javaType(),
            List.of(notation.in()),
            CodeBlock.of("$T.read(in)", notation.readerOf(target, message.name())));
  }
}

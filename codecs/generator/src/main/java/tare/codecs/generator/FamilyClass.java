package tare.codecs.generator;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.List;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;
import tare.codecs.generator.keyed.KeyedCodecs;
import tare.codecs.generator.schema.Message;
import tare.codecs.generator.schema.Schema;
import tare.codecs.generator.schema.Words;
import tare.codecs.generator.source.CodecClass;
import tare.codecs.generator.source.SourceClass;
import tare.codecs.generator.source.Target;
import tare.codecs.generator.wire.Dialect;
import tare.codecs.runtime.Codec;
import tare.codecs.runtime.bson.BsonCodec;

/** Writes the class that hands out all of a root's codecs. */
final class FamilyClass {
  private static final List<String> KINDS =
      List.of(
          "Jackson",
          "JacksonDirect",
          "Protobuf",
          "ProtobufDirect",
          "FlatBuffers",
          "FlatBuffersDirect");
  private static final ClassName PROTO_FILE =
      ClassName.get("com.google.protobuf", "Descriptors", "FileDescriptor");

  private FamilyClass() {}

  static JavaFile write(Schema schema, Target target, @Nullable String noFlatc) {
    Message root = schema.root();
    TypeName type = root.javaType();
    TypeName projection = schema.projection().javaType();
    TypeName pageFamily = ParameterizedTypeName.get(Target.stockSupport("PageFamily"), type);
    TypeSpec pages =
        TypeSpec.anonymousClassBuilder("")
            .addSuperinterface(pageFamily)
            .addMethods(codecs(target, schema.page(), noFlatc))
            .build();
    TypeSpec.Builder family =
        TypeSpec.classBuilder(root.name() + "Codecs")
            .addJavadoc("The codecs for $L, its pages and its stored form.\n", root.name())
            .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
            .addSuperinterface(ParameterizedTypeName.get(Target.stockSupport("RootFamily"), type))
            .addMethod(getter("type", generic(Class.class, type), "$T.class", type))
            .addMethod(
                getter("projection", generic(Class.class, projection), "$T.class", projection))
            .addMethods(codecs(target, root, noFlatc))
            .addMethod(getter("pages", pageFamily, "$L", pages))
            .addMethod(
                getter(
                    "bson",
                    generic(BsonCodec.class, type),
                    "new $T()",
                    CodecClass.name(target, root, KeyedCodecs.BSON_KIND)))
            .addMethod(
                getter(
                    "protoFile",
                    PROTO_FILE,
                    "$T.getDescriptor().getFile()",
                    target.stockClass(Dialect.PROTOBUF, root.name())));
    return SourceClass.file(target.javaPackage(), family).build();
  }

  private static List<MethodSpec> codecs(Target target, Message message, @Nullable String noFlatc) {
    return KINDS.stream()
        .map(kind ->
            method(
                Words.camel(kind),
                generic(Codec.class, message.javaType()),
                noFlatc != null && kind.equals("FlatBuffers")
                    ? CodeBlock.of(
                        "throw new $T($S);\n",
                        Target.stockSupport("MissingCodecException"),
                        noFlatc)
                    : CodeBlock.of("return new $T();\n", CodecClass.name(target, message, kind))))
        .toList();
  }

  private static TypeName generic(Class<?> raw, TypeName argument) {
    return ParameterizedTypeName.get(ClassName.get(raw), argument);
  }

  private static MethodSpec getter(String name, TypeName returns, String format, Object value) {
    return method(name, returns, CodeBlock.of("return " + format + ";\n", value));
  }

  private static MethodSpec method(String name, TypeName returns, CodeBlock body) {
    return MethodSpec.methodBuilder(name)
        .addAnnotation(Override.class)
        .addModifiers(Modifier.PUBLIC)
        .returns(returns)
        .addCode(body)
        .build();
  }
}

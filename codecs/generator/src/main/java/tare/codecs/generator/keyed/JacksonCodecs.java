package tare.codecs.generator.keyed;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.List;
import tare.codecs.generator.schema.Schema;
import tare.codecs.generator.source.CodecClass;
import tare.codecs.generator.source.Target;

/** Writes the stock {@code jackson} codecs. */
public final class JacksonCodecs {
  private static final ClassName TYPE_REFERENCE =
      ClassName.get("tools.jackson.core.type", "TypeReference");

  private JacksonCodecs() {}

  public static List<JavaFile> write(Schema schema, Target target) {
    MixIns mixIns = new MixIns(schema, target);
    List<JavaFile> files = new ArrayList<>(mixIns.write());
    for (CodecClass.Subject subject : CodecClass.Subject.of(schema)) {
      files.add(
          new CodecClass(schema, target, subject, "Jackson", Target.stockSupport("JacksonCodec"))
              .constructor(
                  CodeBlock.of("/* envelopeLevels= */ $L", subject.envelopeLevels()),
                  typeReference(subject.message().javaType()),
                  typeReference(subject.projection().javaType()),
                  CodeBlock.of("$T::addTo", mixIns.registry()))
              .toFile());
    }
    return files;
  }

  static CodeBlock typeReference(TypeName type) {
    return CodeBlock.of("new $T<$T>() {}", TYPE_REFERENCE, type);
  }
}

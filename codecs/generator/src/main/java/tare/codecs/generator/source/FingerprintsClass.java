package tare.codecs.generator.source;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.TypeName;
import java.util.List;
import tare.codecs.generator.schema.Schema;
import tare.codecs.runtime.reflection.TypeFingerprint;

/** Writes the check that stops a codec class from loading if one of its types has changed. */
public final class FingerprintsClass {
  private FingerprintsClass() {}

  /** Returns the statement for a codec's static initializer. */
  static CodeBlock callVerify(Schema schema, Target target) {
    return Code.statement("$T.verifyAll()", getName(schema, target));
  }

  public static JavaFile write(Schema schema, Target target) {
    SourceClass source =
        new SourceClass(
            getName(schema, target),
            "Verifies that the records and enums are those that the codecs were generated from.");
    List<CodeBlock> checks =
        schema.classes().entrySet().stream()
            .map(entry ->
                Code.statement(
                    "$T.verify($T.class,$W$L)",
                    TypeFingerprint.class,
                    entry.getKey(),
                    entry.getValue().fingerprint().stream()
                        .map(checksum -> CodeBlock.of("$S", checksum))
                        .collect(CodeBlock.joining(",$W"))))
            .toList();
    source.addMethod(
        "verifyAll", TypeName.VOID, List.of(), source.sequence("verifyPart", List.of(), checks));
    return source.toFile();
  }

  private static ClassName getName(Schema schema, Target target) {
    return target.className(schema.root().name() + "Fingerprints");
  }
}

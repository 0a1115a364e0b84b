package tare.codecs.generator.source;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.ParameterizedTypeName;
import java.util.List;
import java.util.Locale;
import tare.codecs.generator.schema.Enumeration;
import tare.codecs.generator.schema.Schema;
import tare.codecs.generator.schema.StringLiteral;
import tare.codecs.runtime.EnumTable;
import tare.codecs.runtime.json.JsonEnum;

/** Writes the tables of an enum's numbers and of its names in JSON. */
public final class EnumClasses {
  private EnumClasses() {}

  public static List<JavaFile> write(Schema schema, Target target, Enumeration enumeration) {
    String defaultName = schema.getClassInfo(enumeration.javaType()).defaultConstant();
    CodeBlock defaultConstant =
        defaultName == null
            ? CodeBlock.of(",$W/* defaultConstant= */ null")
            : CodeBlock.of(",$W$T.$L", enumeration.javaType(), defaultName);
    CodeBlock numbers =
        enumeration.constants().stream()
            .map(constant -> CodeBlock.of(",$W$L", constant.number()))
            .collect(CodeBlock.joining(""));
    CodeBlock names =
        enumeration.constants().stream()
            .map(constant -> CodeBlock.of(",$W$L", StringLiteral.of(constant.jsonName())))
            .collect(CodeBlock.joining(""));
    return List.of(
        table(
            target, enumeration, "Numbers", EnumTable.class, Code.lines(defaultConstant, numbers)),
        table(target, enumeration, "Names", JsonEnum.class, Code.lines(defaultConstant, names)));
  }

  private static JavaFile table(
      Target target,
      Enumeration enumeration,
      String suffix,
      Class<?> table,
      CodeBlock moreArguments) {
    SourceClass source =
        new SourceClass(
            target.className(enumeration.name() + suffix),
            "The "
                + suffix.toLowerCase(Locale.ROOT)
                + " that stand for "
                + enumeration.name()
                + " on the wire.");
    source.addConstant(
        ParameterizedTypeName.get(ClassName.get(table), enumeration.javaType()),
        "TABLE",
        CodeBlock.of("$T.of($T.class$L)", table, enumeration.javaType(), moreArguments));
    return source.toFile();
  }
}

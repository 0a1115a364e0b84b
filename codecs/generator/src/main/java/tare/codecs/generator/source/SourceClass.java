package tare.codecs.generator.source;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.NullMarked;
import tare.codecs.generator.schema.Construction;
import tare.codecs.generator.schema.Field;
import tare.codecs.generator.schema.Message;
import tare.codecs.generator.schema.Words;
import tare.codecs.generator.wire.WireField;
import tare.codecs.generator.wire.WireMessage;

/**
 * A generated class of static methods. It splits long methods, because the JIT inlines poorly in
 * them and silently gives up above 8,000 bytes of bytecode.
 */
public final class SourceClass {
  public static final int FIELDS_PER_METHOD = 24;

  private final ClassName name;
  private final TypeSpec.Builder type;
  private final List<MethodSpec> helpers = new ArrayList<>();
  private final NameAllocator helperNames = new NameAllocator();
  private final List<Class<?>> staticImports = new ArrayList<>();

  public SourceClass(ClassName name, String summary) {
    this.name = name;
    type =
        TypeSpec.classBuilder(name)
            .addJavadoc("$L\n", summary)
            .addModifiers(Modifier.FINAL)
            .addMethod(MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE).build());
    Stream.of("readAll", "writeFields").forEach(helperNames::newName);
  }

  public static JavaFile.Builder file(String javaPackage, TypeSpec.Builder type) {
    return JavaFile.builder(javaPackage, type.addAnnotation(NullMarked.class).build())
        .addFileComment(Target.NOTICE)
        .skipJavaLangImports(true);
  }

  public JavaFile toFile() {
    JavaFile.Builder file = file(name.packageName(), type.addMethods(helpers));
    staticImports.forEach(constants -> file.addStaticImport(constants, "*"));
    return file.build();
  }

  public ClassName name() {
    return name;
  }

  public void importConstantsOf(Class<?> constants) {
    staticImports.add(constants);
  }

  public void addConstant(
      TypeName fieldType, String fieldName, CodeBlock value, Modifier... visibility) {
    type.addField(
        FieldSpec.builder(fieldType, fieldName, Modifier.STATIC, Modifier.FINAL)
            .addModifiers(visibility)
            .initializer(value)
            .build());
  }

  public void addNested(TypeSpec nested) {
    type.addType(nested);
  }

  /** Adds a method for the other classes of the package. */
  public void addMethod(
      String methodName, TypeName returns, List<ParameterSpec> parameters, CodeBlock... body) {
    type.addMethod(method(methodName, returns, parameters, body).build());
  }

  /** Adds a private method, and returns the name that it got. */
  public String addHelper(
      String wantedName, TypeName returns, List<ParameterSpec> parameters, CodeBlock... body) {
    MethodSpec helper =
        method(helperNames.newName(wantedName), returns, parameters, body)
            .addModifiers(Modifier.PRIVATE)
            .build();
    helpers.add(helper);
    return helper.name();
  }

  /** Moves code into a private method, and returns a call that passes on the same variables. */
  public CodeBlock extract(
      String wantedName, TypeName returns, List<ParameterSpec> variables, CodeBlock... body) {
    String code = Code.lines(body).toString().replaceAll("\"(\\\\.|[^\"\\\\])*+\"", "");
    List<ParameterSpec> used =
        variables.stream()
            .filter(variable ->
                Pattern.compile("(?<![.\\w])" + variable.name() + "\\b").matcher(code).find())
            .toList();
    String helper = addHelper(wantedName, returns, used, body);
    return CodeBlock.of(
        "$N($L)", helper, used.stream().map(ParameterSpec::name).collect(Collectors.joining(", ")));
  }

  private static MethodSpec.Builder method(
      String methodName, TypeName returns, List<ParameterSpec> parameters, CodeBlock... body) {
    return MethodSpec.methodBuilder(methodName)
        .addModifiers(Modifier.STATIC)
        .returns(returns)
        .addParameters(parameters)
        .addCode(Code.lines(body));
  }

  /** Runs one step for each field. */
  public CodeBlock sequence(String partName, List<ParameterSpec> variables, List<CodeBlock> steps) {
    return sequence(partName, variables, steps, UnaryOperator.identity());
  }

  /** The same, where the steps of each method need something around them. */
  public CodeBlock sequence(
      String partName,
      List<ParameterSpec> variables,
      List<CodeBlock> steps,
      UnaryOperator<CodeBlock> around) {
    return split(
        steps,
        around,
        (number, body) ->
            Code.statement("$L", extract(partName + number, TypeName.VOID, variables, body)));
  }

  /** Runs steps that update one variable. */
  public CodeBlock accumulate(
      String partName,
      List<ParameterSpec> variables,
      ParameterSpec updated,
      List<CodeBlock> steps) {
    List<ParameterSpec> all = Stream.concat(variables.stream(), Stream.of(updated)).toList();
    return split(
        steps,
        UnaryOperator.identity(),
        (number, body) ->
            Code.statement(
                "$N = $L",
                updated,
                extract(
                    partName + number,
                    updated.type(),
                    all,
                    body,
                    Code.statement("return $N", updated))));
  }

  private static CodeBlock split(
      List<CodeBlock> steps,
      UnaryOperator<CodeBlock> around,
      BiFunction<Integer, CodeBlock, CodeBlock> callPart) {
    if (steps.size() <= FIELDS_PER_METHOD) {
      return steps.isEmpty() ? Code.EMPTY : around.apply(CodeBlock.join(steps, ""));
    }
    CodeBlock.Builder calls = CodeBlock.builder();
    for (int from = 0; from < steps.size(); from += FIELDS_PER_METHOD) {
      List<CodeBlock> part = steps.subList(from, Math.min(from + FIELDS_PER_METHOD, steps.size()));
      calls.add(
          callPart.apply(from / FIELDS_PER_METHOD + 1, around.apply(CodeBlock.join(part, ""))));
    }
    return calls.build();
  }

  /** Builds a record from one expression for each field number. */
  public CodeBlock construct(
      Message message, List<ParameterSpec> variables, IntFunction<CodeBlock> field) {
    CodeBlock value =
        construct(
            message.construction(),
            variables,
            number -> asDeclared(message.field(number), field.apply(number)));
    return RulesClass.checkedChoice(name.packageName(), message, value);
  }

  /** A primitive in place of its box could choose another constructor than the canonical one. */
  private static CodeBlock asDeclared(Field field, CodeBlock value) {
    boolean needsBox = field.shape().javaType().isPrimitive() && !field.javaType().isPrimitive();
    return needsBox ? CodeBlock.of("$T.valueOf($L)", field.javaType(), value) : value;
  }

  private CodeBlock construct(
      Construction construction, List<ParameterSpec> variables, IntFunction<CodeBlock> field) {
    List<CodeBlock> arguments = new ArrayList<>();
    for (Construction.Argument argument : construction.arguments()) {
      arguments.add(
          switch (argument) {
            case Construction.Part(String javaName, Construction part) ->
                extract(
                    "new" + Words.pascal(javaName),
                    part.type(),
                    variables,
                    Code.statement("return $L", construct(part, variables, field)));
            case Construction.FieldValue(int number) -> field.apply(number);
          });
    }
    CodeBlock type =
        construction.type() instanceof ParameterizedTypeName generic
            ? CodeBlock.of("$T<>", generic.rawType())
            : CodeBlock.of("$T", construction.type());
    boolean fitsALine =
        arguments.size() < 2
            || arguments.stream().noneMatch(argument -> argument.toString().contains("("));
    return CodeBlock.of(
        fitsALine ? "new $L($L)" : "new $L(\n$L)",
        type,
        CodeBlock.join(arguments, fitsALine ? ",$W" : ",\n"));
  }

  /** Builds the Java value of a record or a wrapper. */
  public CodeBlock construct(
      WireMessage message, List<ParameterSpec> variables, Function<WireField, CodeBlock> field) {
    if (message.source() == null) {
      return message.valueField().toJava(field.apply(message.valueField()));
    }
    Map<Integer, CodeBlock> values = new HashMap<>();
    message.fields().forEach(each -> values.put(each.number(), each.toJava(field.apply(each))));
    return construct(message.source(), variables, values::get);
  }
}

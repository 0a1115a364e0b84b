package tare.codecs.generator.source;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * A switch with a case for each field. For a wide message it becomes a switch over smaller ones.
 */
public final class Switch {
  private record Case(int key, CodeBlock label, CodeBlock action) {}

  private final CodeBlock selector;
  private final CodeBlock key;
  private final CodeBlock otherwise;
  private final List<Case> cases = new ArrayList<>();

  /**
   * Starts a switch on {@code selector}.
   *
   * @param key an expression that gives, for any selector, the key that its case is added with
   */
  public Switch(CodeBlock selector, CodeBlock key, CodeBlock otherwise) {
    this.selector = selector;
    this.key = key;
    this.otherwise = otherwise;
  }

  public void add(int caseKey, CodeBlock label, CodeBlock action) {
    cases.add(new Case(caseKey, label, action));
  }

  public CodeBlock emit(SourceClass source, String partName, List<ParameterSpec> variables) {
    if (cases.size() <= SourceClass.FIELDS_PER_METHOD) {
      return emit(selector, cases);
    }
    List<Case> groups = new ArrayList<>();
    cases.stream()
        .collect(
            Collectors.groupingBy(
                each -> each.key() / SourceClass.FIELDS_PER_METHOD,
                TreeMap::new,
                Collectors.toList()))
        .forEach((group, members) ->
            groups.add(
                new Case(
                    group,
                    CodeBlock.of("$L", group),
                    source.extract(
                        partName + (group + 1),
                        TypeName.VOID,
                        variables,
                        emit(selector, members)))));
    return emit(CodeBlock.of("$L / $L", key, SourceClass.FIELDS_PER_METHOD), groups);
  }

  private CodeBlock emit(CodeBlock on, List<Case> among) {
    if (among.isEmpty()) {
      return Code.statement("$L", otherwise);
    }
    // A protobuf label is an expression or a list of tags, which only a switch takes as it is.
    if (among.size() == 1 && among.getFirst().label().toString().matches("[0-9]+")) {
      Case only = among.getFirst();
      return Code.either(
          CodeBlock.of("$L == $L", on, only.label()),
          Code.statement("$L", only.action()),
          Code.statement("$L", otherwise));
    }
    return Code.block(
        CodeBlock.of("switch ($L)", on),
        among.stream()
            .map(each -> Code.statement("case $L -> $L", each.label(), each.action()))
            .collect(CodeBlock.joining("")),
        Code.statement("default -> $L", otherwise));
  }
}

package tare.codecs.conformance;

import static tare.codecs.conformance.Records.blank;
import static tare.codecs.conformance.Records.only;
import static tare.codecs.conformance.Records.with;

import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import tare.codecs.conformance.model.Link;
import tare.codecs.conformance.model.Tree;

/** The ways in which a value can be deep. */
public enum DeepTrees {
  RECORDS_ENDING_IN_EMPTY_CONTAINERS,
  LISTS,
  MAPS,
  BARE_RECORDS,
  RECORDS_ENDING_IN_NESTED_LISTS,
  NULLABLE_MAPS;

  /** A tree of exactly that many levels, where each record, list and map is one. */
  public Tree withLevels(int levels) {
    Tree tree = blank(Tree.class);
    Link link = blank(Link.class);
    return switch (this) {
      case RECORDS_ENDING_IN_EMPTY_CONTAINERS ->
          grow(tree, levels - 2, 1, inner -> only(Tree.class, "next", inner));
      case LISTS ->
          grow(tree, levels - 2, 2, inner -> only(Tree.class, "children", List.of(inner)));
      case MAPS ->
          grow(tree, levels - 2, 2, inner -> only(Tree.class, "named", Map.of("k", inner)));
      case BARE_RECORDS -> linked(grow(link, levels - 2, 1, inner -> new Link(inner, null, null)));
      case RECORDS_ENDING_IN_NESTED_LISTS ->
          linked(
              grow(
                  new Link(null, null, List.of(List.of())),
                  levels - 4,
                  1,
                  inner -> new Link(inner, null, null)));
      case NULLABLE_MAPS ->
          linked(grow(link, levels - 2, 2, inner -> new Link(null, Map.of("k", inner), null)));
    };
  }

  private static Tree linked(Link link) {
    return only(Tree.class, "link", link);
  }

  private static <T> T grow(T innermost, int levels, int levelsPerStep, UnaryOperator<T> step) {
    T value = innermost;
    for (int i = 0; i < levels / levelsPerStep; i++) {
      value = step.apply(value);
    }
    return levels % levelsPerStep == 0 ? value : with(innermost, "next", value);
  }
}

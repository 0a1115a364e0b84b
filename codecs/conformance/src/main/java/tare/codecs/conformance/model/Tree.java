package tare.codecs.conformance.model;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Recursive through a field, a list and a map. Its list and map are a level even when empty. */
public record Tree(
    String label,
    @Nullable Tree next,
    List<Tree> children,
    Map<String, Tree> named,
    @Nullable Link link) {
  public record Peek(String label, Tree.@Nullable Peek next, int children) {}
}

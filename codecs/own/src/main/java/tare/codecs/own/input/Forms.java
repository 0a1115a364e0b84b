package tare.codecs.own.input;

import tare.codecs.runtime.json.JsonChoice.Form;
import tare.codecs.runtime.json.JsonChoice.Leaf;
import tools.jackson.databind.JsonNode;

/** How a value starts, which is what tells the members of a choice apart. */
public final class Forms {
  private Forms() {}

  public static Form of(JsonNode value) {
    if (!value.isArray()) {
      return new Form(0, Leaf.of(value.asToken()));
    }
    int deepest = 0;
    for (JsonNode element : value) {
      Form inner = of(element);
      if (inner.leaf() != null) {
        return new Form(inner.lists() + 1, inner.leaf());
      }
      deepest = Math.max(deepest, inner.lists());
    }
    return new Form(deepest + 1, null);
  }
}

package tare.codecs.own.infer;

import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tare.codecs.own.input.Forms;
import tare.codecs.runtime.json.JsonChoice.Form;
import tare.codecs.runtime.json.JsonChoice.Leaf;
import tools.jackson.databind.JsonNode;

/** All the values that were seen at one place in the messages. */
final class Place {
  /** More shapes of list than this are one list of mixed elements. */
  private static final int MOST_LIST_FORMS = 3;

  private static final Form MIXED = new Form(-1, null);

  long values;
  long nulls;

  /** Like {@code values} and {@code nulls}, but with each message counted as often as it occurs. */
  long weightedValues;

  long weightedNulls;
  boolean sawEmpty;
  boolean sawBoolean;
  @Nullable NumberRange numbers;
  @Nullable TextKinds text;
  private @Nullable Members members;

  /** The elements of the lists, apart by how the lists start. */
  private Map<Form, Place> elements = Map.of();

  void add(JsonNode value, int weight) {
    values++;
    weightedValues += weight;
    sawEmpty |= value.isContainer() && value.isEmpty();
    if (value.isNull()) {
      nulls++;
      weightedNulls += weight;
    } else if (value.isBoolean()) {
      sawBoolean = true;
    } else if (value.isNumber()) {
      numbers = NumberRange.of(value).and(numbers);
    } else if (value.isString()) {
      text = text == null ? new TextKinds() : text;
      text.add(value.stringValue());
    } else if (value.isObject()) {
      members = members == null ? new Members() : members;
      members.add(value, weight);
    } else {
      Place inner = elementsOf(Forms.of(value));
      value.forEach(element -> inner.add(element, weight));
    }
  }

  private Place elementsOf(Form form) {
    elements = elements.isEmpty() ? new LinkedHashMap<>() : elements;
    return elements.computeIfAbsent(form, _ -> new Place());
  }

  /** Takes in another place's values. Objects can contain each other, so the merger joins those. */
  void absorb(Place other, Merger merger) {
    values += other.values;
    nulls += other.nulls;
    weightedValues += other.weightedValues;
    weightedNulls += other.weightedNulls;
    sawEmpty |= other.sawEmpty;
    sawBoolean |= other.sawBoolean;
    numbers = other.numbers == null ? numbers : other.numbers.and(numbers);
    text = other.text == null ? text : other.text.and(text);
    if (members != null && other.members != null) {
      merger.join(members, other.members);
    }
    members = members == null ? other.members : members;
    other.elements.forEach((form, inner) -> elementsOf(form).absorb(inner, merger));
  }

  @Nullable Members members() {
    return members == null ? null : members.current();
  }

  Map<Form, Place> elements() {
    return elements;
  }

  /** The kinds seen, where lists count as one. */
  Set<Object> kinds() {
    Set<Object> kinds = new HashSet<>();
    if (sawBoolean) {
      kinds.add(Leaf.BOOLEAN);
    }
    if (numbers != null) {
      kinds.add(Leaf.NUMBER);
    }
    if (text != null) {
      kinds.add(Leaf.STRING);
    }
    if (members != null) {
      kinds.add(Leaf.OBJECT);
    }
    if (!elements.isEmpty()) {
      kinds.add(List.class);
    }
    return kinds;
  }

  /** Leaves several kinds of list only if their first leaf tells each from the others. */
  void settleLists(Merger merger) {
    for (Form form : List.copyOf(elements.keySet())) {
      if (form.leaf() == null && !form.equals(MIXED)) {
        // A list with no leaf fits any that is at least as deep.
        elements.keySet().stream()
            .filter(host -> !host.equals(form) && host.lists() >= form.lists())
            .findFirst()
            .ifPresent(host ->
                elementsOf(host).absorb(Objects.requireNonNull(elements.remove(form)), merger));
      }
    }
    if (elements.size() > 1
        && (elements.size() > MOST_LIST_FORMS
            || !elements.entrySet().stream()
                .allMatch(list -> list.getValue().isOnly(list.getKey(), 1)))) {
      Collection<Place> all = elements.values();
      elements = Map.of();
      all.forEach(inner -> elementsOf(MIXED).absorb(inner, merger));
    }
  }

  /** Whether all here, inside this many lists, is what the form has at that depth. */
  private boolean isOnly(Form form, int depth) {
    if (form.leaf() == null) {
      return false;
    }
    return depth == form.lists()
        ? Set.of(form.leaf()).containsAll(kinds())
        : Set.of(List.class).containsAll(kinds())
            && elements.values().stream().allMatch(inner -> inner.isOnly(form, depth + 1));
  }
}

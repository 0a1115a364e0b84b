package tare.codecs.own.infer;

import com.palantir.javapoet.ClassName;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import tare.codecs.generator.schema.Carried;
import tare.codecs.generator.schema.Construction;
import tare.codecs.generator.schema.Field;
import tare.codecs.generator.schema.FieldNames;
import tare.codecs.generator.schema.Message;
import tare.codecs.generator.schema.Scalar;
import tare.codecs.generator.schema.Schema;
import tare.codecs.generator.schema.Shape;
import tare.codecs.generator.schema.ValueType;
import tare.codecs.generator.schema.ValueType.ListOf;
import tare.codecs.generator.schema.ValueType.MapOf;
import tare.codecs.generator.schema.ValueType.MessageRef;
import tare.codecs.generator.schema.Words;
import tare.codecs.own.input.Notes;
import tare.codecs.own.input.PayloadException;
import tare.codecs.own.input.Samples;
import tare.codecs.runtime.json.JsonChoice.Form;

/** Turns what was seen in the samples into a {@link Schema}. */
public final class Inference {
  private static final int MOST_TYPES = 1000;
  private static final int MOST_ALTERNATIVES = 4;

  /** The optimizing compiler gives up on a call with many more arguments. */
  private static final int MOST_COMPONENTS = 50;

  /** Where a place is: its key, the type that holds it, and its path for the notes. */
  private record Site(String key, String owner, String path) {
    Site inside(String path) {
      return new Site(Naming.singular(key), owner, path);
    }
  }

  private final Notes notes;
  private final Naming naming = new Naming();
  private final Map<String, Message> messages = new LinkedHashMap<>();
  private final Map<Members, MessageRef> records = new HashMap<>();
  private final Map<Map<String, ValueType>, MessageRef> choices = new HashMap<>();
  private final Set<Members> openMaps = new HashSet<>();

  private Inference(Notes notes) {
    this.notes = notes;
  }

  /** The root is named after {@code name}, in the singular if there are several messages. */
  public static Schema of(Samples samples, String name, Notes notes) {
    Place root = new Place();
    samples
        .toCanonicalOrder()
        .forEach(counted -> root.add(counted.sample().tree(), counted.count()));
    Unifier.unify(root);
    String key = Naming.ascii(name).replaceFirst("^[\\d_]*$", "message");
    return new Inference(notes).schema(root, samples.total() > 1 ? Naming.singular(key) : key);
  }

  private Schema schema(Place root, String key) {
    Members members = root.members();
    MessageRef ref;
    if (members != null && members.entries() == null && root.kinds().size() == 1) {
      ref = record(members, new Site(key, "", ""));
    } else {
      ClassName name = naming.type(key, "");
      Map<String, ValueType> alternatives = alternatives(root, new Site(key, "", ""));
      ref = choice(name, alternatives);
    }
    List<Message> rootFirst =
        messages.values().stream()
            .sorted(Comparator.comparing(message -> !message.name().equals(ref.name())))
            .toList();
    return Schema.of(rootFirst, ref.name(), ref.name());
  }

  private ValueType typeOf(Place place, Site site) {
    Map<String, ValueType> alternatives = alternatives(place, site);
    if (alternatives.size() == 1) {
      return alternatives.values().iterator().next();
    }
    notes.add("These take a few shapes, and became a typed choice", site.path());
    MessageRef known = choices.get(alternatives);
    return known != null
        ? known
        : choice(naming.type(site.key() + " choice", site.owner()), alternatives);
  }

  /** The types that the values need, by the name that each would have in a choice. */
  private Map<String, ValueType> alternatives(Place place, Site site) {
    int count = place.kinds().size() + Math.max(place.elements().size() - 1, 0);
    Members members = place.members();
    if (count == 0) {
      notes.add("No type was seen, as the values are always null or empty", site.path());
      return Map.of("text", Scalar.STRING);
    } else if (count > MOST_ALTERNATIVES || openMaps.contains(members)) {
      return Map.of("json", Carried.JSON_TEXT);
    }
    Map<String, ValueType> alternatives = new LinkedHashMap<>();
    if (place.sawBoolean) {
      alternatives.put("flag", Scalar.BOOLEAN);
    }
    if (place.numbers != null) {
      alternatives.put("number", place.numbers.type());
      if (place.numbers.type() == Carried.DECIMAL) {
        notes.add(
            "No long or double holds these numbers, so they travel as exact decimals, in text",
            site.path());
      }
    }
    if (place.text != null) {
      alternatives.put("text", Scalar.STRING);
      place
          .text
          .look()
          .ifPresent(look ->
              notes.add(
                  "Strings that look like " + look + ", which -Dmodel can type", site.path()));
    }
    if (members != null) {
      alternatives.put(members.entries() == null ? "fields" : "entries", object(members, site));
    }
    place
        .elements()
        .forEach((form, elements) ->
            alternatives.put(
                place.elements().size() == 1 ? "items" : nameOfList(form),
                new ListOf(element(elements, site.inside(Notes.element(site.path()))))));
    return Collections.unmodifiableMap(alternatives);
  }

  private static String nameOfList(Form form) {
    return String.valueOf(form.leaf()).toLowerCase(Locale.ROOT)
        + "List"
        + (form.lists() == 1 ? "" : form.lists());
  }

  private Shape element(Place elements, Site site) {
    return new Shape(typeOf(elements, site), elements.nulls > 0);
  }

  private ValueType object(Members members, Site site) {
    Place entries = members.entries();
    if (entries == null) {
      return record(members, site);
    }
    notes.add(
        members.wasTooWide
            ? "These have more lists and maps than protoc's Java can hold in one type, so they became maps and every format carries their keys"
            : "These keys were taken for data, and became maps",
        site.path());
    openMaps.add(members);
    MapOf map = new MapOf(element(entries, site.inside(Notes.entry(site.path()))));
    openMaps.remove(members);
    return map;
  }

  private MessageRef record(Members members, Site site) {
    if (members.keys().isEmpty()) {
      notes.add("No type was seen, as the values are always null or empty", site.path());
    }
    MessageRef known = records.get(members);
    if (known != null) {
      return known;
    } else if (records.size() == MOST_TYPES) {
      throw new PayloadException(
          "The payload has over %d types of object. If their keys are data, say so with a Map in -Dmodel."
              .formatted(MOST_TYPES));
    }
    boolean isShared = members.keys().isEmpty() && !site.path().isEmpty();
    ClassName name = naming.type(isShared ? "empty" : site.key(), site.owner());
    MessageRef ref = new MessageRef(name.simpleName(), name);
    records.put(members, ref);
    // Through a record, a map may contain itself.
    Set<Members> outerMaps = Set.copyOf(openMaps);
    openMaps.clear();
    FieldNames names = new FieldNames();
    List<Field> fields = new ArrayList<>();
    for (String key : members.keys()) {
      Site at = new Site(key, ref.name(), Notes.field(site.path(), key));
      fields.add(field(fields.size() + 1, members.at(key), members.weightedCount(), at, names));
    }
    openMaps.addAll(outerMaps);
    messages.put(
        ref.name(),
        new Message(ref.name(), fields, construction(name, fields, names), null, false));
    return ref;
  }

  private Field field(int number, Place place, long objects, Site site, FieldNames names) {
    ValueType type = typeOf(place, site);
    long absent = objects - place.weightedValues;
    Shape shape = new Shape(type, place.nulls + absent > 0);
    Field.NullStyle style =
        absent > place.weightedNulls ? Field.NullStyle.LEFT_OUT : Field.NullStyle.WRITTEN;
    // If no list was ever empty or null, empty can stand for absent, at no cost on the wire.
    if (type instanceof ValueType.Container && absent > 0 && place.nulls == 0 && !place.sawEmpty) {
      shape = Shape.of(type);
      style = Field.NullStyle.LEFT_OUT_IF_EMPTY;
    }
    String words = Naming.ascii(site.key());
    String schemaName = names.claim(words.isEmpty() ? "field" + number : words, shape);
    return new Field(
        number, site.key(), Words.camel(schemaName), schemaName, shape, shape.javaType(), style);
  }

  private static Construction construction(ClassName name, List<Field> fields, FieldNames names) {
    if (fields.size() <= MOST_COMPONENTS) {
      return Construction.flat(name, fields);
    }
    List<Construction.Argument> parts = new ArrayList<>();
    for (int from = 0; from < fields.size(); from += MOST_COMPONENTS) {
      String part = Words.camel(names.claim("part" + (parts.size() + 1), Shape.of(Scalar.INT)));
      parts.add(
          new Construction.Part(
              part,
              Construction.flat(
                  name.nestedClass("Fields" + (from + 1) + "On"),
                  fields.subList(from, Math.min(from + MOST_COMPONENTS, fields.size())))));
    }
    return new Construction(name, parts);
  }

  private MessageRef choice(ClassName name, Map<String, ValueType> alternatives) {
    List<Field> fields = new ArrayList<>();
    alternatives.forEach((member, type) ->
        fields.add(
            Field.plain(fields.size() + 1, member, new Shape(type, alternatives.size() > 1))));
    Message choice =
        new Message(name.simpleName(), fields, Construction.flat(name, fields), null, true);
    messages.put(choice.name(), choice);
    choices.put(alternatives, choice.ref());
    return choice.ref();
  }
}

package tare.codecs.generator.schema;

import java.util.List;
import javax.lang.model.SourceVersion;

/** Gives one message's fields names from which protoc and flatc make distinct Java accessors. */
public final class FieldNames {
  // What the generated classes inherit or declare for themselves.
  private static final List<String> RESERVED =
      List.of(
          """
          builder cached_size serialized_size default_instance default_instance_for_type \
          parser_for_type descriptor descriptor_for_type all_fields unknown_fields \
          unknown_field_set_builder initialization_error_string parent_for_children \
          memoized_serialized_size hash_code to_string get_class notify notify_all wait clone \
          finalize get_byte_buffer unpack yield\
          """
              .split(" "));

  // Accessors that they add for a field, where % is its name.
  private static final String OF_TEXT = "%_bytes %_offset %_as_byte_buffer %_in_byte_buffer";
  private static final String OF_VECTOR =
      "%_offset %_length %_vector %_as_byte_buffer %_in_byte_buffer";
  private static final String OF_MESSAGE = "%_offset %_builder %_or_builder %_field_builder";
  private static final String OF_CONTAINER =
      "%_count %_list %_map %_value %_value_list %_value_map %_or_default %_or_throw %_value_or_default"
          + " %_value_or_throw %_builder_list %_or_builder_list all_% mutable_% mutable_%_value";

  private final NameScope scope = new NameScope(RESERVED);

  public String claim(String wanted, Shape shape) {
    String name = Words.startingWithLetter(wanted, "field");
    List<String> patterns = List.of(("%_field_number " + patterns(shape)).strip().split(" "));
    return scope.claim(
        SourceVersion.isKeyword(name) ? name + "_field" : name,
        "_field",
        candidate -> patterns.stream().map(pattern -> pattern.replace("%", candidate)).toList());
  }

  private static String patterns(Shape shape) {
    ValueType type = shape.type();
    return switch (type) {
      case Carried carried -> patterns(Shape.nullable(carried.scalar()));
      case Scalar.STRING -> OF_TEXT;
      case Scalar.BYTES -> OF_VECTOR;
      case Scalar _ -> shape.nullable() ? "has_%" : "";
      case Enumeration _ -> "%_value";
      case ValueType.MessageRef _ -> OF_MESSAGE;
      case ValueType.Container _, ValueType.Count _ ->
          String.join(" ", OF_TEXT, OF_VECTOR, OF_MESSAGE, OF_CONTAINER);
    };
  }
}

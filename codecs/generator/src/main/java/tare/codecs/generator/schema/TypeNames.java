package tare.codecs.generator.schema;

import java.util.Collection;
import java.util.List;

/** Gives messages and enums names that compile in protoc's and flatc's output. */
public final class TypeNames {
  // What those classes import, nest or use unqualified, and the service's methods.
  private static final List<String> RESERVED =
      List.of(
          """
          Builder Vector Table Struct Constants BaseVector BooleanVector ByteVector DoubleVector \
          FloatVector IntVector LongVector ShortVector StringVector UnionVector FlatBufferBuilder \
          ByteBuffer ByteOrder String Object Override SuppressWarnings Deprecated Integer Math \
          IllegalArgumentException NullPointerException \
          Save Get GetPage Validate SaveMany GetMany ValidateMany SchemaDescriptor\
          """
              .split(" "));

  private final NameScope scope = new NameScope(RESERVED);

  static TypeNames besides(Collection<Message> messages, Collection<Enumeration> enums) {
    TypeNames names = new TypeNames();
    messages.forEach(message -> names.claim(message.name()));
    enums.forEach(enumeration -> names.claim(enumeration.name()));
    return names;
  }

  public String claim(String wanted) {
    return scope.claim(
        Words.pascal(Words.startingWithLetter(wanted, "type")),
        "Type",
        name -> List.of(name + "Builder", name + "OrBuilder"));
  }
}

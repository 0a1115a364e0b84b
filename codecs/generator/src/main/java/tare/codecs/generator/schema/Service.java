package tare.codecs.generator.schema;

import com.palantir.javapoet.ClassName;
import java.util.List;
import tare.codecs.generator.schema.ValueType.ListOf;

/**
 * The gRPC service of a root.
 *
 * @param messages the requests and replies that exist only for the service, and have no codecs
 */
public record Service(String name, List<Method> methods, List<Message> messages) {
  /** One call. */
  public record Method(String name, String request, String reply, Streaming streaming) {}

  /** Which sides send a stream. */
  public enum Streaming {
    NONE,
    CLIENT,
    SERVER,
    BIDI;

    public boolean streamsRequests() {
      return this == CLIENT || this == BIDI;
    }

    public boolean streamsReplies() {
      return this == SERVER || this == BIDI;
    }
  }

  static Service of(String root, String page, TypeNames names) {
    Shape text = Shape.of(Scalar.STRING);
    Message id = message(names, root + "Id", Field.plain(1, "id", text));
    Message ids = message(names, root + "Ids", Field.plain(1, "ids", Shape.of(new ListOf(text))));
    Message range =
        message(
            names,
            root + "Range",
            Field.plain(1, "limit", Shape.nullable(Scalar.INT)),
            Field.plain(2, "offset", Shape.of(Scalar.LONG)));
    Message faults =
        message(
            names, root + "Faults", Field.plain(1, "faults", Shape.of(new ValueType.MapOf(text))));
    return new Service(
        names.claim(root + "Service"),
        List.of(
            new Method("Save", root, id.name(), Streaming.NONE),
            new Method("Get", id.name(), root, Streaming.NONE),
            new Method("GetPage", range.name(), page, Streaming.NONE),
            new Method("Validate", root, faults.name(), Streaming.NONE),
            new Method("SaveMany", root, ids.name(), Streaming.CLIENT),
            new Method("GetMany", range.name(), root, Streaming.SERVER),
            new Method("ValidateMany", root, faults.name(), Streaming.BIDI)),
        List.of(id, ids, range, faults));
  }

  private static Message message(TypeNames names, String name, Field... fields) {
    return Message.plain(names.claim(name), ClassName.OBJECT, fields);
  }
}

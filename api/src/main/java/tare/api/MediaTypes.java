package tare.api;

import java.util.List;
import tare.codecs.catalog.Format;

/** The formats' names in HTTP. */
public final class MediaTypes {
  private MediaTypes() {}

  public static String of(Format format) {
    return withAliases(format).getFirst();
  }

  /** The usual name comes first. */
  public static List<String> withAliases(Format format) {
    return switch (format) {
      case JSON -> List.of("application/json");
      case PROTOBUF -> List.of("application/protobuf", "application/x-protobuf");
      case FLATBUFFERS -> List.of("application/x-flatbuffers");
    };
  }
}

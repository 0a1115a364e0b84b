package tare.gatling.traffic;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import tare.api.MediaTypes;
import tare.codecs.catalog.Compression;
import tare.codecs.catalog.Format;
import tare.gatling.plan.Case;

/** A request's method and headers, which are the same few for every format. */
public record HttpShape(boolean post, Format format, @Nullable Compression compression) {
  static HttpShape of(Case subject) {
    return new HttpShape(!subject.reads(), subject.format(), subject.compression());
  }

  public static List<HttpShape> all() {
    List<HttpShape> all = new ArrayList<>();
    for (boolean post : List.of(true, false)) {
      for (Format format : Format.values()) {
        all.add(new HttpShape(post, format, null));
        for (Compression compression : Compression.values()) {
          all.add(new HttpShape(post, format, compression));
        }
      }
    }
    return all;
  }

  public Map<String, String> headers() {
    Map<String, String> headers = new TreeMap<>();
    headers.put(post ? "Content-Type" : "Accept", MediaTypes.of(format));
    if (compression != null) {
      headers.put(post ? "Content-Encoding" : "Accept-Encoding", compression.label());
    }
    return headers;
  }
}

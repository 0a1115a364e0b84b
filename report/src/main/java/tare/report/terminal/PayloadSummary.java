package tare.report.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tare.report.result.PayloadInfo;

/** What every level prints about the user's payload. */
public final class PayloadSummary {
  private static final int MOST_PATHS = 12;

  private PayloadSummary() {}

  /** One paragraph each, and none if there is no payload. */
  public static List<String> paragraphs(@Nullable PayloadInfo payload) {
    if (payload == null) {
      return List.of();
    }
    PayloadInfo.Sizes sizes = payload.minified();
    List<String> paragraphs = new ArrayList<>();
    paragraphs.add(
        "own: %s, %s distinct, %s measured. Minified: %s bytes%s. The JSON codecs write %s."
            .formatted(
                Text.count(payload.messages(), "message"),
                Text.whole(payload.distinct()),
                Text.whole(payload.measured()),
                Text.whole(sizes.mean()),
                sizes.smallest() == sizes.largest()
                    ? ""
                    : " on average, from %s to %s"
                        .formatted(Text.whole(sizes.smallest()), Text.whole(sizes.largest())),
                Text.whole(payload.writtenJson())));
    payload.notes().forEach(note -> paragraphs.add("- " + note.text() + paths(note.paths())));
    if (!payload.allowsRanking()) {
      paragraphs.add(
          "NO RANKING: %d%% of the bytes are JSON text, which every format would carry as it is. Give those places a schema with -Dmodel."
              .formatted(Math.round(Math.ceil(100 * payload.jsonTextShare()))));
    }
    return List.copyOf(paragraphs);
  }

  private static String paths(List<String> paths) {
    if (paths.isEmpty()) {
      return "";
    }
    String more = paths.size() > MOST_PATHS ? " and " + (paths.size() - MOST_PATHS) + " more" : "";
    return paths.stream().limit(MOST_PATHS).collect(Collectors.joining(", ", ": ", more));
  }
}

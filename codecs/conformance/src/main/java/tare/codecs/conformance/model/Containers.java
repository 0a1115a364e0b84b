package tare.codecs.conformance.model;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lists and maps of everything, of each other, and with nulls at each level. */
public record Containers(
    List<Part> parts,
    @Nullable Part maybePart,
    List<Empty> empties,
    List<byte[]> blobs,
    List<Colour> colours,
    List<@Nullable Integer> sparseCounts,
    List<@Nullable String> sparseTexts,
    List<@Nullable Colour> sparseColours,
    List<@Nullable Part> sparseParts,
    @Nullable List<Long> maybeSerials,
    List<List<Double>> grid,
    List<@Nullable List<@Nullable Integer>> ragged,
    List<Map<String, Colour>> palettes,
    Map<String, Colour> colourByName,
    Map<String, Part> partByName,
    Map<String, List<Double>> rowByName,
    Map<String, @Nullable Float> sparseRatios,
    @Nullable Map<String, byte[]> maybeBlobs,
    List<Label> labels) {
  public record Peek(
      List<Part.Peek> parts,
      Part.@Nullable Peek maybePart,
      int empties,
      Map<String, Colour> colourByName,
      int labels) {}
}

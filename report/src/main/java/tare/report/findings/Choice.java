package tare.report.findings;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import tare.report.cpu.CodecInfo;
import tare.report.cpu.CpuResult;
import tare.report.cpu.WorkloadInfo;
import tare.report.stats.Estimate;

/** A codec with or without a compression. Every time in it has an interval. */
public record Choice(
    CodecInfo codec,
    WorkloadInfo.Size size,
    Cost encode,
    Cost decode,
    Optional<CompressionTrade> trade) {
  public static final String UNCOMPRESSED = "none";

  /** The stock and direct codecs' choices, by compression and the uncompressed first. */
  public static List<Choice> allOf(CpuResult result, WorkloadInfo workload) {
    List<Choice> all = new ArrayList<>();
    // A format's codecs share each trade, so that it cancels between them.
    Map<String, List<CompressionTrade>> trades = new HashMap<>();
    for (CodecInfo codec : result.rankedCodecs()) {
      Cost encode = Cost.of(result, workload.name(), codec.name(), Job.ENCODING);
      Cost decode = Cost.of(result, workload.name(), codec.name(), Job.DECODING);
      Optional<WorkloadInfo.Size> size = workload.sizeOf(codec.name());
      if (size.isPresent() && hasInterval(encode) && hasInterval(decode)) {
        all.add(new Choice(codec, size.get(), encode, decode, Optional.empty()));
        trades
            .computeIfAbsent(
                codec.format(), format -> CompressionTrade.ofFormat(result, workload, format))
            .forEach(trade ->
                all.add(new Choice(codec, size.get(), encode, decode, Optional.of(trade))));
      }
    }
    all.sort(
        Comparator.comparing(each -> each.trade.map(CompressionTrade::compression).orElse("")));
    return all;
  }

  public String compression() {
    return trade.map(CompressionTrade::compression).orElse(UNCOMPRESSED);
  }

  public double bytes() {
    return size.compressed().getOrDefault(compression(), size.raw());
  }

  public double senderMicros() {
    return micros(encode, CompressionTrade::compress);
  }

  public double receiverMicros() {
    return micros(decode, CompressionTrade::decompress);
  }

  public boolean trending() {
    return encode.trending()
        || decode.trending()
        || trade.filter(CompressionTrade::trending).isPresent();
  }

  /** In sender and receiver together. A step that both choices share cancels, doubt and all. */
  public Saving cpuSavedOver(Choice other) {
    Saving coding =
        codec.equals(other.codec)
            ? Saving.NONE
            : Saving.between(other.roundTrip(), roundTrip()).orElseThrow();
    return trade.equals(other.trade) ? coding : coding.plus(other.packing()).minus(packing());
  }

  private Estimate roundTrip() {
    return encode.nanos().orElseThrow().plus(decode.nanos().orElseThrow());
  }

  private Saving packing() {
    return trade.flatMap(CompressionTrade::nanos).flatMap(Saving::ofAll).orElse(Saving.NONE);
  }

  private double micros(Cost coding, Function<CompressionTrade, Cost> packing) {
    return Stream.concat(Stream.of(coding), trade.map(packing).stream())
        .mapToDouble(cost -> cost.nanos().orElseThrow().mean() / 1e3)
        .sum();
  }

  private static boolean hasInterval(Cost cost) {
    return cost.nanos().flatMap(Estimate::interval).isPresent();
  }
}

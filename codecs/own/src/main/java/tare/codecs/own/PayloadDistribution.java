package tare.codecs.own;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tare.codecs.catalog.Workload;
import tare.codecs.own.sampling.SampleSelector;
import tare.codecs.own.sampling.Stratum;
import tare.codecs.stock.RootFamily;

/** A payload's measured messages. The files are read, and each message decoded, on first use. */
final class PayloadDistribution<T> implements Workload.Distribution<T> {
  private final Manifest manifest;
  private final RootFamily<T> family;
  private final SampleSelector selector;
  private final Map<Integer, byte[]> jsonByOrdinal = new HashMap<>();
  private final Map<Integer, T> messagesByOrdinal = new HashMap<>();
  private List<T> rotation = List.of();

  PayloadDistribution(Manifest manifest, RootFamily<T> family) {
    this.manifest = manifest;
    this.family = family;
    selector = new SampleSelector(manifest.strata());
  }

  synchronized T getSample(int index) {
    if (rotation.isEmpty()) {
      rotation = loadMessages(selector.selectRotation());
    }
    return rotation.get(index % rotation.size());
  }

  @Override
  public Workload.Subset<T> selectSubset(int preferredCount) {
    List<Stratum> subset = selector.selectSubset(preferredCount);
    return new Workload.Subset<>(
        loadMessages(subset), SampleSelector.findMinRepeatDistance(subset));
  }

  @Override
  public Workload.WeightedSamples<T> getWeightedSamples() {
    List<Stratum> strata = manifest.strata();
    return new Workload.WeightedSamples<>(
        loadMessages(strata),
        strata.stream().map(Stratum::computeWeight).toList(),
        strata.stream().mapToInt(Stratum::count).sum());
  }

  private synchronized List<T> loadMessages(List<Stratum> strata) {
    if (jsonByOrdinal.isEmpty()) {
      manifest.readSamples().forEach(sample -> jsonByOrdinal.put(sample.ordinal(), sample.json()));
    }
    var codec = family.jacksonDirect();
    return strata.stream()
        .map(stratum ->
            messagesByOrdinal.computeIfAbsent(
                stratum.ordinal(),
                ordinal -> codec.decode(requireNonNull(jsonByOrdinal.get(ordinal)))))
        .toList();
  }
}

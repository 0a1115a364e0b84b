package tare.service.collection;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tare.api.Resource;
import tare.codecs.catalog.Catalog;
import tare.codecs.catalog.Contender;
import tare.codecs.catalog.Format;
import tare.codecs.catalog.Workload;
import tools.jackson.databind.json.JsonMapper;

class EncodedSizeEstimatorTest {
  @Property(seed = "1", tries = 200)
  void estimateCoversAnyTextInEveryFormat(
      @ForAll @StringLength(max = 20) String text, @ForAll @IntRange(max = 200) int count) {
    String wellFormed = new String(text.getBytes(UTF_8), UTF_8);
    String tags = JsonMapper.shared().writeValueAsString(Collections.nCopies(count, wellFormed));
    byte[] json = ("{\"level\":\"INFO\",\"tags\":" + tags + "}").getBytes(UTF_8);
    assertCovers(
        Resource.WIDE, Resource.WIDE.codec(Format.JSON, Contender.Kind.STOCK).decode(json));
  }

  @ParameterizedTest
  @ValueSource(strings = {"recipe-50", "report", "event", "wide-map-128"})
  void estimateCoversTheSamples(String workload) {
    assertCoversSample(Catalog.workload(workload));
  }

  /** Otherwise the load test would time the encoding of other formats. */
  @ParameterizedTest
  @ValueSource(strings = {"recipe-50", "recipe-2000"})
  void fullPageOfRecipesIsEstimatedToFit(String workload) {
    assertThat(assertCoversSample(Catalog.workload(workload)) * Resource.PAGE_BYTES)
        .isLessThan(PageEncoder.MAX_ENCODED_BYTES);
  }

  private static <T> double assertCoversSample(Workload<T> workload) {
    return assertCovers(Resource.of(workload), workload.sampler().apply(0));
  }

  /** Returns the ratio of the estimate to the stored size. */
  private static <T> double assertCovers(Resource<T> resource, T message) {
    byte[] document = resource.family().bson().encode(message);
    var estimator = new EncodedSizeEstimator();
    estimator.add(document);
    for (Format format : Format.values()) {
      assertThat(estimator.getMaxBytes())
          .isGreaterThanOrEqualTo(
              resource.codec(format, Contender.Kind.DIRECT).encode(message).length);
    }
    return (double) estimator.getMaxBytes() / document.length;
  }
}

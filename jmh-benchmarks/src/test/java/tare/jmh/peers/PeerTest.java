package tare.jmh.peers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tare.codecs.catalog.Catalog;
import tare.codecs.catalog.Workload;
import tare.codecs.runtime.Codec;
import tare.model.wide.Wide;

public class PeerTest {
  /** Every message type, and every kind of text and number. */
  private static final List<Workload<?>> WORKLOADS =
      List.of(
              "text-cjk",
              "text-cyrillic",
              "long-strings",
              "report",
              "event",
              "wide-map-128",
              "deep",
              "many-fields")
          .stream()
          .<Workload<?>>map(name -> fewOf(Catalog.workload(name)))
          .toList();

  public record Priced(BigDecimal price) {}

  public record Grid(List<List<Integer>> cells) {}

  public record Secrets(Map<String, String> values) {}

  /** As inference declares a list that the user's JSON leaves out when it is empty. */
  public record Sparse(
      @JsonProperty("item_name") String name,
      @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> tags) {}

  @ParameterizedTest
  @EnumSource(names = "FLOOR", mode = EnumSource.Mode.EXCLUDE)
  void aListThatJsonLeavesOutComesBackEmpty(Peer peer) {
    Codec<Sparse> codec = peer.codecFor(Sparse.class, false);
    var message = new Sparse("soup", new ArrayList<>());

    assertThat(codec.decode(codec.encode(message))).isEqualTo(message);
  }

  @ParameterizedTest
  @EnumSource(names = "FLOOR", mode = EnumSource.Mode.EXCLUDE)
  void everyPeerCarriesEveryModelAndOnlyForyIsUnreadable(Peer peer) {
    for (Workload<?> workload : WORKLOADS) {
      assertThat(stockReads(peer, workload)).as(workload.name()).isEqualTo(peer != Peer.FORY);
    }
  }

  @Test
  void dslJsonReflectsOnlyOnAModelThatItWasNotToldOf() {
    assertThat(WORKLOADS)
        .noneMatch(each -> Peer.DSL_JSON.fallsBackToReflection(each.family().type()));
    assertThat(Peer.DSL_JSON.fallsBackToReflection(Sparse.class)).isTrue();
    assertThat(Peer.FORY.fallsBackToReflection(Sparse.class)).isFalse();
  }

  @Test
  void protostuffKeepsTheBufferThatALargeMessageNeeded() {
    var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    Codec<Sparse> codec = Peer.PROTOSTUFF.codecFor(Sparse.class, false);
    var message = new Sparse("soup", Collections.nCopies(10_000, "x".repeat(30)));
    byte[] first = codec.encode(message);

    long before = threads.getCurrentThreadAllocatedBytes();
    byte[] second = codec.encode(message);

    assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(first.length * 5L / 4);
    assertThat(second).isEqualTo(first);
  }

  @Test
  void theFloorCopiesEveryModel() {
    for (Workload<?> workload : WORKLOADS) {
      assertThat(new Floor(workload).copyIn(1))
          .usingRecursiveComparison()
          .isEqualTo(workload.sampler().apply(1));
    }
  }

  @Test
  void theFloorSharesNoRecordListStringOrArrayWithTheOriginal() {
    Workload<?> workload = fewOf(Catalog.workload("wide-map-128"));
    var original = (Wide) workload.sampler().apply(0);

    var copy = (Wide) new Floor(workload).copyIn(0);

    assertThat(copy.title()).isEqualTo(original.title()).isNotSameAs(original.title());
    assertThat(copy.digest()).isEqualTo(original.digest()).isNotSameAs(original.digest());
    assertThat(copy.counts()).isEqualTo(original.counts()).isNotSameAs(original.counts());
    assertThat(copy.tags().get(0)).isNotSameAs(original.tags().get(0));
    assertThat(copy.labels().keySet().iterator().next())
        .isNotSameAs(original.labels().keySet().iterator().next());
  }

  @Test
  void protostuffNamesTheTypeThatItLacks() {
    assertThat(
            PeerCheck.reason(catchThrowable(() -> Peer.PROTOSTUFF.codecFor(Priced.class, false))))
        .isEqualTo("it has no field type for BigDecimal");
    assertThatThrownBy(() -> Peer.PROTOSTUFF.codecFor(Grid.class, false))
        .hasMessageEndingWith("List<List<Integer>>");
  }

  @Test
  void reasonNamesDifferenceOrException() {
    Throwable changed =
        catchThrowable(() ->
            PeerCheck.requireSame(
                3, new Secrets(Map.of("hunter2", "swordfish")), new Secrets(Map.of())));
    var thrown = new IllegalStateException("cannot parse hunter2");

    assertThat(PeerCheck.reason(changed)).startsWith("it changes sample 3 at Secrets.values");
    assertThat(PeerCheck.reason(thrown))
        .isEqualTo("it throws IllegalStateException: cannot parse hunter2");
  }

  private static <T> boolean stockReads(Peer peer, Workload<T> workload) {
    Codec<T> codec = peer.codecFor(workload.family().type(), false);
    return PeerCheck.stockReads(workload, PeerCheck.roundTrip(workload.samples(), codec));
  }

  private static <T> Workload<T> fewOf(Workload<T> workload) {
    return new Workload<>(workload.name(), workload.family(), 8, workload.sampler()).sampled();
  }
}

package tare.captures.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.api.Test;
import tare.captures.client.Samples;
import tare.codecs.catalog.Catalog;
import tare.codecs.catalog.Workload;
import tare.report.wire.WireCase;

class PlanTest {
  private final Plan plan = Plan.of("default", List.of(), List.of());

  private List<WireCase> casesOf(String codec) {
    return plan.batches(Catalog.contender(codec)).stream()
        .flatMap(batch -> batch.cases().stream())
        .map(each -> each.withCodec("", each.protocol()))
        .toList();
  }

  @Test
  void everyFormatSendsTheSameCasesInTheSameOrderAndSoGetsTheSameIds() {
    assertThat(casesOf("flatbuffers")).isEqualTo(casesOf("protobuf"));
    assertThat(casesOf("protobuf")).startsWith(casesOf("jackson").toArray(WireCase[]::new));
    assertThat(casesOf("jackson")).noneMatch(each -> each.protocol() == WireCase.Protocol.GRPC);
  }

  @Test
  void everyCaseHasAFileOfItsOwn() {
    // Eight pairs of workload and operation, on two kinds of connection.
    assertThat(plan.batches().stream().flatMap(batch -> batch.cases().stream()))
        .extracting(WireCase::fileName)
        .doesNotHaveDuplicates()
        .hasSize(8 * 2 * (6 + 8 + 8))
        .contains("recipe-50_page_protobuf_grpc_gzip_reused.pcapng");
  }

  @Test
  void aMessageAsLargeAsAPageIsNotPaged() {
    assertThat(plan.workloads()).extracting(Samples::pageSize).containsExactly(20, 20, 0);
  }

  @Test
  void aWorkloadWithFewSamplesNeverRepeatsOneInAPage() {
    assertThat(Samples.of(withSamples(Catalog.workload("event"), 3), 10).pageSize()).isEqualTo(3);
    Samples<?> lone = Samples.of(withSamples(Catalog.workload("event"), 1), 10);
    assertThat(lone.pageSize()).isZero();
    assertThat(lone.exchanges()).isEqualTo(1);
  }

  private static <T> Workload<T> withSamples(Workload<T> workload, int count) {
    return new Workload<>(workload.name(), workload.family(), count, workload.sampler());
  }

  @Test
  void anUnknownNameIsRefusedWithTheChoices() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Plan.of("smoke", List.of("soup"), List.of()))
        .withMessageContaining("recipe-2");
  }
}

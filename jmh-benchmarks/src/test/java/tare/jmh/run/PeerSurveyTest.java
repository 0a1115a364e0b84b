package tare.jmh.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import tare.codecs.catalog.Workload;
import tare.codecs.catalog.event.EventCodecs;
import tare.jmh.peers.Peer;
import tare.model.event.Event;
import tare.model.event.EventSamples;
import tare.report.cpu.Case;
import tare.report.cpu.Operation;
import tare.report.cpu.WorkloadInfo;

class PeerSurveyTest {
  private static final Workload<Event> PLAIN =
      new Workload<>("plain", new EventCodecs(), 2, EventSamples::event);

  /** UTF-8 has no form for half a surrogate pair, while Fory copies chars as they are. */
  private static final Workload<Event> BROKEN =
      new Workload<>(
          "broken", new EventCodecs(), 1, any -> new Event("\uDC00\u0000\uD800", "", "", "", ""));

  private final PeerSurvey survey = new PeerSurvey();

  @Test
  void aPeerIsLeftOutOfTheWorkloadThatItChangesAndNoOther() {
    for (Peer peer : List.of(Peer.FORY, Peer.FASTJSON2)) {
      survey.check(peer, PLAIN);
      survey.check(peer, BROKEN);
    }

    WorkloadInfo broken = survey.addTo(new WorkloadInfo("broken", "", 1, "", List.of()));
    assertThat(broken.leftOut()).containsOnlyKeys("fastjson2");
    assertThat(broken.sizes()).extracting(WorkloadInfo.Size::codec).containsExactly("fory");
    assertThat(survey.keeps(new Case("broken", "fastjson2", Operation.ENCODE))).isFalse();
    assertThat(survey.keeps(new Case("plain", "fastjson2", Operation.ENCODE))).isTrue();
    assertThat(survey.keeps(new Case("broken", "fory", Operation.ENCODE))).isTrue();
  }

  @Test
  void reasonForAPayloadNamesNoTypeOrField() {
    survey.check(Peer.FASTJSON2, new Workload<>("own", BROKEN.family(), 1, BROKEN.sampler()));

    assertThat(
            survey.addTo(new WorkloadInfo("own", "", 1, "", List.of())).leftOut().get("fastjson2"))
        .matches("it fails the round trip \\(\\w+\\)");
  }

  @Test
  void theNoteSaysWhoCanReadTheBytes() {
    survey.check(Peer.FORY, PLAIN);
    survey.check(Peer.PROTOSTUFF, PLAIN);

    assertThat(survey.describe(Peer.FORY).note()).contains("Other languages cannot read");
    assertThat(survey.describe(Peer.PROTOSTUFF).note())
        .endsWith("The stock codec reads its bytes.");
    assertThat(survey.describe(Peer.FLOOR).kind()).isEqualTo("floor");
  }
}

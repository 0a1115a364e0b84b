package tare.report.sections;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import tare.report.cpu.CpuResult;
import tare.report.cpu.Settings;
import tare.report.document.Block;
import tare.report.document.Section;
import tare.report.result.PayloadInfo;
import tare.report.terminal.Text;
import tare.report.verdict.Evidence;
import tare.report.verdict.Finding;
import tare.report.verdict.Level;
import tare.report.verdict.Origin;
import tare.report.verdict.Part;
import tare.report.verdict.Results;
import tare.report.verdict.Verdict;

/** The verdict, and another for any results that may not share it. */
public final class VerdictSections {
  private VerdictSections() {}

  public static List<Section> of(Results results) {
    List<Section> sections = new ArrayList<>();
    for (Evidence evidence : Evidence.allOf(results)) {
      boolean first = sections.isEmpty();
      List<Block> blocks = blocks(evidence, results, first);
      sections.add(
          first
              ? new Section("verdict", "Verdict", blocks)
              : new Section("verdict-" + (sections.size() + 1), "A separate verdict", blocks));
    }
    return sections;
  }

  private static List<Block> blocks(Evidence evidence, Results results, boolean first) {
    List<Verdict> verdicts = evidence.verdicts();
    Verdict main = verdicts.get(0);
    List<Block> blocks = new ArrayList<>(List.of(new Block.Headline(main.headline())));
    if (!evidence.parts().isEmpty()) {
      blocks.add(new Block.Paragraph(scope(evidence, main, results)));
      caveats(evidence, results).forEach(each -> blocks.add(new Block.Notice(each)));
    }
    blocks.addAll(cards(main, first));
    List<Verdict> others = verdicts.subList(1, verdicts.size());
    if (!others.isEmpty()) {
      blocks.add(new Block.Heading("On other messages"));
      blocks.add(
          new Block.Bullets(
              others.stream().map(each -> each.workload() + ": " + each.headline()).toList()));
      others.forEach(each ->
          blocks.add(new Block.Fold("The reasons for " + each.workload(), cards(each, false))));
    }
    return blocks;
  }

  private static List<Block> cards(Verdict verdict, boolean withGaps) {
    boolean any = verdict.findings().stream().anyMatch(Finding::judged);
    List<Finding> findings =
        verdict.findings().stream().filter(each -> withGaps || !any || each.judged()).toList();
    return List.of(findings, verdict.asides()).stream()
        .filter(group -> !group.isEmpty())
        .<Block>map(group -> new Block.Cards(group.stream().map(VerdictSections::card).toList()))
        .toList();
  }

  private static Block.Card card(Finding finding) {
    return new Block.Card(
        finding.topic(), finding.conclusion(), finding.reasons(), finding.basis());
  }

  private static String scope(Evidence evidence, Verdict verdict, Results results) {
    Origin origin = origin(evidence.parts().get(0));
    String subject =
        origin.provenance().payload() != null && verdict.workload().equals("own")
            ? "your own payload"
            : "Tare's sample message " + verdict.workload() + " (-Dpayload measures yours)";
    String place =
        origin.usersServer()
            ? "the service that you run"
            : "%s of %s with Java %s"
                .formatted(
                    Text.count(origin.provenance().machine().cores(), "core"),
                    origin.provenance().machine().processor(),
                    origin.provenance().jvm().version());
    return "This is about %s, on %s. CPU, latency and bytes are each judged alone, %sunder the same compression. Ranges are 95%% intervals or wider. At far more than 1,000 messages a second, a saving below the thresholds may matter. %s"
        .formatted(
            subject,
            place,
            origin.usersServer() ? "" : "stock library against stock library and ",
            String.join(
                " ",
                evidence.parts().stream()
                    .map(part -> part.level().title() + ": " + dated(part, results))
                    .toList()));
  }

  /** Such as "default suite, 3 Feb 2020, 04:05 UTC, 2 days before the newest part." */
  static String dated(Part<?> part, Results results) {
    Instant started = origin(part).started();
    Instant newest =
        results.parts().stream()
            .flatMap(each -> each.origin().stream())
            .map(Origin::started)
            .max(Comparator.naturalOrder())
            .orElse(started);
    long days = Duration.between(started, newest).toDays();
    return "%s%s."
        .formatted(
            part.dateline(),
            days == 0 ? "" : ", " + Text.count(days, "day") + " before the newest part");
  }

  private static List<String> caveats(Evidence evidence, Results results) {
    List<String> caveats = new ArrayList<>();
    PayloadInfo payload = origin(evidence.parts().get(0)).provenance().payload();
    if (payload != null && payload.measured() == 1) {
      caveats.add(
          "The payload is one message, repeated, which flatters every codec. Give many messages if you can.");
    }
    Optional<Settings> settings =
        results
            .cpu()
            .usable()
            .filter(each -> evidence.parts().contains(results.cpu()))
            .map(CpuResult::settings);
    settings
        .filter(each -> each.threads() > 1)
        .ifPresent(each ->
            caveats.add("The codecs were timed in " + each.threads() + " threads at once."));
    settings
        .filter(Settings::mixedTypes)
        .ifPresent(
            each -> caveats.add("The codecs were timed in a JVM that served many message types."));
    List<List<String>> options =
        evidence.parts().stream()
            .filter(part -> part.level() != Level.WIRE)
            .map(part -> origin(part).provenance().jvm().arguments())
            .distinct()
            .toList();
    if (options.size() > 1) {
      caveats.add(
          "CPU and latency were measured with different JVM options, which \"Method\" lists.");
    }
    return caveats;
  }

  private static Origin origin(Part<?> part) {
    return part.origin().orElseThrow();
  }
}

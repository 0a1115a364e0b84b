package tare.report.verdict;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import tare.report.cpu.CodecInfo;
import tare.report.cpu.CpuResult;
import tare.report.findings.Choice;
import tare.report.findings.Cost;
import tare.report.findings.Job;
import tare.report.findings.Saving;
import tare.report.stats.Estimate;
import tare.report.verdict.Threshold.Standing;

/** What the choice of format, and then of codec, does to the CPU that one workload takes. */
final class CpuFindings {
  static final String TOPIC = "CPU";

  private final CpuResult result;
  private final String workload;
  private final List<Choice> choices;
  private final List<CodecInfo> stockRivals;
  private final Optional<Choice> stockJson;
  private final Optional<Choice> directJson;

  CpuFindings(CpuResult result, String workload) {
    this.result = result;
    this.workload = workload;
    choices = result.workload(workload).map(each -> Choice.allOf(result, each)).orElse(List.of());
    stockRivals =
        result.codecs().stream()
            .filter(codec -> codec.stock() && !codec.format().equals(Verdict.JSON))
            .toList();
    stockJson = find(choices, Verdict.JSON, true, Choice.UNCOMPRESSED);
    directJson = find(choices, Verdict.JSON, false, Choice.UNCOMPRESSED);
  }

  /** Stock against stock, under each compression that was timed. */
  Finding formats() {
    if (choices.isEmpty()) {
      boolean timed = result.workload(workload).filter(result::timed).isPresent();
      return Finding.unjudged(
          TOPIC,
          workload
              + " was not timed"
              + (timed ? " both ways in enough forks for an interval." : "."));
    }
    if (stockJson.isEmpty() || stockRivals.stream().allMatch(rival -> stock(rival).isEmpty())) {
      return Finding.unjudged(TOPIC, Verdict.NEEDS_RIVALS);
    }
    Choice json = stockJson.get();
    List<String> reasons = new ArrayList<>();
    reasons.add(
        "Uncompressed JSON costs the sender %s a message, and the receiver %s."
            .formatted(Units.micros(json.senderMicros()), Units.micros(json.receiverMicros())));
    stockRivals.forEach(rival -> stock(rival).ifPresent(own -> reasons.add(sideBySide(json, own))));
    List<Advice.Move> moves = new ArrayList<>();
    for (Choice before : choices) {
      if (before.codec().equals(json.codec())) {
        Map<String, String> effects = weigh(before, moves);
        if (before.trade().isPresent() && !effects.isEmpty()) {
          reasons.add(
              "With %s on both sides, %s.".formatted(before.compression(), Units.effects(effects)));
        }
      }
    }
    peek(json.codec()).ifPresent(reasons::add);
    return Finding.advising(
        TOPIC,
        moves,
        generatedJsonBeatsAMove()
            ? "Uncompressed, though, Tare's generated JSON codec saves more, with no move."
            : "",
        reasons,
        Threshold.CPU.statement() + Verdict.unchecked(result) + unsettled(true));
  }

  /** What the generated JSON codec gives, against every stock library. */
  List<String> stayingOnJson() {
    if (directJson.isEmpty()) {
      return List.of();
    }
    List<String> sentences = new ArrayList<>();
    stockJson.ifPresent(json ->
        sentences.add(
            "In CPU, against stock JSON, Tare's generated JSON codec %s."
                .formatted(underLoad(directJson.get(), json))));
    for (CodecInfo rival : stockRivals) {
      stock(rival)
          .map(own -> Units.inTime(directJson.get().cpuSavedOver(own)))
          .ifPresent(effect ->
              sentences.add(
                  "Against stock %s, generated JSON %s.".formatted(rival.format(), effect)));
    }
    return List.copyOf(sentences);
  }

  /** Each binary format's generated codec against its stock one, and against generated JSON. */
  List<String> generatedCodecs() {
    List<String> sentences = new ArrayList<>();
    for (Choice direct : choices) {
      String format = direct.codec().format();
      if (direct.codec().direct() && direct.trade().isEmpty() && !format.equals(Verdict.JSON)) {
        List<String> effects = new ArrayList<>();
        stock(direct.codec())
            .ifPresent(own ->
                effects.add(Units.inTime(direct.cpuSavedOver(own)) + " against its stock library"));
        directJson.ifPresent(json ->
            effects.add(Units.inTime(direct.cpuSavedOver(json)) + " against generated JSON"));
        if (!effects.isEmpty()) {
          sentences.add(
              "In CPU, generated %s %s.".formatted(format, String.join(", and ", effects)));
        }
      }
    }
    return sentences;
  }

  /** Whether generated JSON is clearly faster than every stock binary library. */
  private boolean generatedJsonBeatsAMove() {
    return directJson.isPresent()
        && stockRivals.stream()
            .allMatch(rival ->
                stock(rival)
                    .filter(own -> directJson.get().cpuSavedOver(own).clearGain())
                    .isPresent());
  }

  /** A sentence with a space before it, or nothing. */
  String unsettled(boolean stock) {
    return choices.stream()
            .anyMatch(
                each -> each.trending() && (stock ? each.codec().stock() : each.trade().isEmpty()))
        ? Verdict.UNSETTLED
        : "";
  }

  private Map<String, String> weigh(Choice json, List<Advice.Move> moves) {
    Map<String, String> effects = new LinkedHashMap<>();
    double before = json.senderMicros() + json.receiverMicros();
    for (CodecInfo rival : stockRivals) {
      Optional<Saving> saving =
          find(choices, rival.format(), true, json.compression())
              .map(own -> own.cpuSavedOver(json));
      saving.ifPresent(each -> effects.put(rival.format(), Units.inTime(each)));
      moves.add(
          new Advice.Move(
              rival.format(),
              Units.with(json.compression()),
              saving.map(each -> Threshold.CPU.judge(each, before)).orElse(Standing.UNKNOWN)));
    }
    return effects;
  }

  /** Reading in place is the case for FlatBuffers, so the verdict does not pass over it. */
  private Optional<String> peek(CodecInfo json) {
    Optional<Estimate> before = peekTime(json);
    Map<String, String> effects = new LinkedHashMap<>();
    for (CodecInfo rival : stockRivals) {
      before
          .flatMap(theirs -> peekTime(rival).flatMap(own -> Saving.between(theirs, own)))
          .ifPresent(saving -> effects.put(rival.format(), Units.inTime(saving)));
    }
    return before
        .filter(any -> !effects.isEmpty())
        .map(nanos ->
            "Reading only a few fields, which the advice leaves out, takes JSON %s. %s."
                .formatted(
                    Units.micros(nanos.mean() / 1e3), Units.capitalized(Units.effects(effects))));
  }

  private Optional<Estimate> peekTime(CodecInfo codec) {
    return Cost.of(result, workload, codec.name(), Job.PEEKING).nanos();
  }

  private static String sideBySide(Choice json, Choice rival) {
    return "%s %s in the sender and %s in the receiver. In all it %s."
        .formatted(
            rival.codec().format(),
            oneSide(json, rival, Choice::encode),
            oneSide(json, rival, Choice::decode),
            underLoad(rival, json));
  }

  private static String oneSide(Choice json, Choice rival, Function<Choice, Cost> side) {
    Saving saving =
        Saving.between(
                side.apply(json).nanos().orElseThrow(), side.apply(rival).nanos().orElseThrow())
            .orElseThrow();
    return Units.effect(saving, Units.micros(Math.abs(saving.amount())), "");
  }

  private static String underLoad(Choice after, Choice before) {
    Saving saving = after.cpuSavedOver(before);
    if (saving.tie()) {
      return Units.inTime(saving);
    }
    return "%s, which is %s, or %s"
        .formatted(
            Units.inTime(saving),
            Units.share(saving.amount(), before.senderMicros() + before.receiverMicros()),
            Units.cores(Math.abs(saving.amount())));
  }

  private Optional<Choice> stock(CodecInfo sameFormat) {
    return find(choices, sameFormat.format(), true, Choice.UNCOMPRESSED);
  }

  private static Optional<Choice> find(
      List<Choice> choices, String format, boolean stock, String compression) {
    return choices.stream()
        .filter(each -> each.codec().format().equals(format) && each.codec().stock() == stock)
        .filter(each -> each.compression().equals(compression))
        .findFirst();
  }
}

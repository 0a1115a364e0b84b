package tare.report.verdict;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import tare.report.cpu.CpuResult;

/**
 * What results that belong together say about one workload.
 *
 * @param findings on CPU, latency, bytes and compression
 * @param asides what staying on JSON gives, and what the generated codecs add
 */
public record Verdict(String workload, List<Finding> findings, List<Finding> asides) {
  static final String JSON = "JSON";
  static final String NEEDS_RIVALS =
      "It needs the stock codecs of JSON and of another format, which the run did not have.";
  static final String UNSETTLED = " Some of these times had not settled; the tables mark them.";

  /** A sentence for each codec that trusts its input, with a space before it. */
  public static String unchecked(CpuResult result) {
    return result.rankedCodecs().stream()
        .filter(codec -> !codec.checksInput())
        .map(codec ->
            " Stock %s does not check what it reads, which is part of its speed."
                .formatted(codec.format()))
        .reduce("", String::concat);
  }

  /** The advice in each respect that was judged. No respect is weighed against another. */
  public String headline() {
    Map<String, List<String>> staying = new LinkedHashMap<>();
    List<String> sentences = new ArrayList<>();
    for (Finding finding : findings) {
      boolean cpu = finding.topic().equals(CpuFindings.TOPIC);
      String respect = cpu ? finding.topic() : finding.topic().toLowerCase(Locale.ROOT);
      for (Advice advice : finding.advice().stream().toList()) {
        if (advice.kind() == Advice.Kind.STAY) {
          staying.computeIfAbsent(advice.clause(), clause -> new ArrayList<>()).add(respect);
        } else {
          sentences.add(
              "For %s, %s. %s".formatted(respect, advice.clause(), advice.instead()).strip());
        }
      }
    }
    sentences.addAll(
        0,
        staying.entrySet().stream()
            .map(each -> "For " + Units.list(each.getValue(), "and") + ", " + each.getKey() + ".")
            .toList());
    return sentences.isEmpty()
        ? "These results give no verdict on leaving JSON."
        : String.join(" ", sentences);
  }
}

package tare.report.sections;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tare.report.cpu.CpuResult;
import tare.report.document.Block;
import tare.report.document.Calculator;
import tare.report.document.Section;
import tare.report.document.Table.Sheet;
import tare.report.findings.Choice;
import tare.report.verdict.Part;

/** What each choice costs a message, which the page multiplies by the reader's own figures. */
final class CalculatorSection {
  private CalculatorSection() {}

  static Section of(Part<CpuResult> part, List<String> workloads, String dateline) {
    Map<String, List<Choice>> choices = new LinkedHashMap<>();
    for (CpuResult result : part.usable().stream().toList()) {
      for (String name : workloads) {
        choices.put(name, Choice.allOf(result, result.workload(name).orElseThrow()));
      }
    }
    choices.values().removeIf(List::isEmpty);
    List<Block> blocks = new ArrayList<>();
    if (choices.isEmpty()) {
      blocks.add(
          new Block.Notice(
              "This needs the CPU level. "
                  + part.objection()
                      .orElse("No codec was timed both ways in enough forks for an interval.")));
    } else {
      List<Calculator.Workload> inputs = new ArrayList<>();
      List<Block> tables = new ArrayList<>();
      choices.forEach((name, own) -> {
        inputs.add(inputs(name, own, part.result().orElseThrow().settings().baseline()));
        tables.addAll(table(name, own));
      });
      String names = CpuExhibits.namesOfCodecs(part.result().orElseThrow());
      blocks.add(
          new Block.Paragraph("From the codecs' times and sizes in the " + dateline + " " + names));
      blocks.add(new Calculator(inputs));
      blocks.add(new Block.Fold("The figures for one message", tables));
    }
    return new Section("calculator", "At your scale", blocks);
  }

  private static Calculator.Workload inputs(String name, List<Choice> choices, String baseline) {
    List<String> labels = choices.stream().map(CalculatorSection::label).toList();
    return new Calculator.Workload(
        name,
        Math.max(0, labels.indexOf(baseline)),
        choices.stream()
            .map(each ->
                new Calculator.Row(
                    label(each),
                    each.codec().format(),
                    each.codec().kind(),
                    each.senderMicros(),
                    each.receiverMicros(),
                    each.bytes(),
                    choices.stream().map(each::cpuSavedOver).toList()))
            .toList());
  }

  private static List<Block> table(String name, List<Choice> choices) {
    var exhibit = new Exhibit(Sheet.CHOICES, name, "Choice", "Sender, µs", "Receiver, µs", "Bytes");
    for (Choice each : choices) {
      exhibit.row(
          List.of(label(each)),
          Cells.figure(each.senderMicros(), Optional.empty()),
          Cells.figure(each.receiverMicros(), Optional.empty()),
          Cells.whole(each.bytes()));
    }
    return exhibit.table(
        "what each choice costs",
        "Compression is timed once for each format, and that time stands for both its codecs.");
  }

  private static String label(Choice choice) {
    return choice.codec().name() + (choice.trade().isPresent() ? " + " + choice.compression() : "");
  }
}

package tare.gatling;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import tare.gatling.plan.Options;
import tare.gatling.plan.Plan;
import tare.rig.LevelCommand;
import tare.rig.Suite;

/** The options of a latency run, which come from the command line or else from properties. */
@Command(
    name = "java -jar gatling.jar",
    description = "Measures what JSON, Protocol Buffers and FlatBuffers do to a real request.%n")
abstract class LatencyCommand extends LevelCommand {
  private final Map<Options.Name, OptionSpec> own = new HashMap<>();

  LatencyCommand() {
    CommandSpec spec = specification();
    for (Options.Name name : Options.Name.values()) {
      OptionSpec option =
          OptionSpec.builder("-D" + name.property)
              .type(String.class)
              .paramLabel(name.label)
              .description(name.description)
              .build();
      own.put(name, option);
      spec.addOption(option);
    }
  }

  final Options options() {
    Map<Options.Name, String> values = new HashMap<>();
    own.forEach((name, option) ->
        values.put(
            name,
            Objects.requireNonNullElse(option.getValue(), System.getProperty(name.property, ""))));
    return new Options(values);
  }

  final Plan plan() {
    return checked(() -> new Plan(Suite.named(suite()), workloads(), codecs(), options()));
  }
}

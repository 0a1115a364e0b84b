package tare.rig;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.util.List;
import org.junit.jupiter.api.Test;
import picocli.CommandLine.Command;

class LevelCommandTest {
  @Command(name = "level")
  private static final class RecordingCommand extends LevelCommand {
    private String savedCommand = "";

    @Override
    protected boolean run(PrintWriter out) {
      savedCommand = command(List.of());
      return true;
    }
  }

  @Test
  void savedCommandKeepsOnlyAllowlistedJvmOptionValues() {
    var level = new RecordingCommand();
    String[] arguments = {
      "-Dsuite=smoke", "-DjvmArgs=-Xmx1g -Dotel.headers=x-team=SECRET -Dnote=\"a SECRET\""
    };

    assertThat(level.execute(arguments)).isZero();
    assertThat(level.savedCommand)
        .isEqualTo("level -Dsuite=smoke -DjvmArgs=\"-Xmx1g -Dotel.headers=*** -Dnote=***\"");
  }
}

package tare.rig;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JvmOptionsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                       | -XX:+UseG1GC -Xms512m -Xmx512m -XX:+AlwaysPreTouch
          -XX:+UseSerialGC         | -Xms512m -Xmx512m -XX:+AlwaysPreTouch -XX:+UseSerialGC
          -Xmx64m                  | -XX:+UseG1GC -XX:+AlwaysPreTouch -Xmx64m
          -XX:MaxRAMPercentage=1.5 | -XX:+UseG1GC -XX:+AlwaysPreTouch -XX:MaxRAMPercentage=1.5
          -Xss2m                   | -XX:+UseG1GC -Xms512m -Xmx512m -XX:+AlwaysPreTouch -Xss2m
          """)
  void theUsersCollectorOrHeapReplacesOursAndTheJvmStarts(String chosen, String arguments)
      throws Exception {
    JvmOptions jvm = JvmOptions.of(JvmOptions.split(chosen), Map.of());

    assertThat(String.join(" ", jvm.arguments())).isEqualTo(arguments);
    jvm.check();
  }

  @Test
  void optionsFromTheEnvironmentAreRespectedAndRecorded() {
    JvmOptions jvm =
        JvmOptions.of(
            List.of(), Map.of("JAVA_TOOL_OPTIONS", "-XX:+UseZGC -Dproxy.password=hunter2"));

    assertThat(jvm.arguments()).doesNotContain("-XX:+UseG1GC", "-XX:+UseZGC");
    assertThat(jvm.publicOptions()).contains("-XX:+UseZGC", "-Dproxy.password=***");
    assertThat(jvm.withoutCredentials("Picked up: -Dproxy.password=hunter2 -Xint"))
        .isEqualTo("Picked up: -Dproxy.password=*** -Xint");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          -Dotel.headers=x-team=SECRET             | -Dotel.headers=***
          -Ddb=jdbc:oracle:thin:scott/SECRET@db    | -Ddb=***
          jdbc:oracle:thin:scott/SECRET@db         | ***
          -Djdbc:oracle:thin:scott/SECRET@db       | ***
          -Dpin=1234                               | -Dpin=***
          -Dfile.encoding=SECRET                   | -Dfile.encoding=***
          -javaagent:/opt/SECRET.jar=license=1     | -javaagent:***
          -XX:OnError=notify-SECRET                | -XX:OnError=***
          -XX:StartFlightRecording:filename=SECRET | -XX:StartFlightRecording:***
          -Xlog:gc:file=SECRET                     | -Xlog:***
          --module-path=SECRET                     | --module-path=***
          @SECRET                                  | ***
          -XX:MaxRAMPercentage=1.5                 | -XX:MaxRAMPercentage=1.5
          -XX:-DontCompileHugeMethods              | -XX:-DontCompileHugeMethods
          -Xmx2g                                   | -Xmx2g
          -Dfile.encoding=UTF-8                    | -Dfile.encoding=UTF-8
          """)
  void onlyAllowlistedValuesAreSaved(String option, String expected) {
    assertThat(new JvmOptions(List.of(option), List.of()).publicOptions())
        .containsExactly(expected);
  }

  @Test
  void echoedValuesAreRedacted() {
    String variable = "-Dnote=\"a SECRET\" -Xint";
    JvmOptions jvm =
        JvmOptions.of(
            List.of("-Ddb=x", "-Ddb=x:SECRET@host"), Map.of("JAVA_TOOL_OPTIONS", variable));

    assertThat(jvm.withoutCredentials("Picked up JAVA_TOOL_OPTIONS: " + variable))
        .isEqualTo("Picked up JAVA_TOOL_OPTIONS: -Dnote=*** -Xint");
    assertThat(jvm.withoutCredentials("With -Ddb=x:SECRET@host: cannot open x:SECRET@host"))
        .isEqualTo("With -Ddb=***: cannot open ***");
  }

  @Test
  void quotesKeepAnOptionTogether() {
    assertThat(JvmOptions.split(" -Xint\t-Dfolder=\"my files\" "))
        .containsExactly("-Xint", "-Dfolder=my files");
  }
}

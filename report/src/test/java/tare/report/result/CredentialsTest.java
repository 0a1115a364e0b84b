package tare.report.result;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CredentialsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          -Dhttps.proxyPassword=open sesame, please | -Dhttps.proxyPassword=***
          -DAPI_KEY=abc                             | -DAPI_KEY=***
          -javaagent:a.jar=rate=1,token=abc         | -javaagent:a.jar=rate=1,token=***
          -Duri=mongodb://ann:p@ss@localhost/db     | -Duri=mongodb://***@localhost/db
          -Durl=jdbc:x://localhost/?password=abc    | -Durl=jdbc:x://localhost/?password=***
          -XX:MaxGCPauseMillis=50                   | -XX:MaxGCPauseMillis=50
          """)
  void credentialsGoAndTheRestStays(String argument, String saved) {
    assertThat(Credentials.removeFrom(argument)).isEqualTo(saved);
  }
}

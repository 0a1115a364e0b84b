package tare.gatling.offline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.typesafe.config.ConfigFactory;
import io.gatling.commons.util.GatlingVersion;
import java.net.URI;
import java.util.prefs.Preferences;
import org.junit.jupiter.api.Test;

class OfflineTest {
  @Test
  void gatlingsSettingsTurnOffAnalyticsAndTheWarmUpRequest() {
    var settings = ConfigFactory.parseResources("gatling.conf");

    assertThat(settings.getBoolean("gatling.data.enableAnalytics")).isFalse();
    assertThat(settings.getString("gatling.http.warmUpUrl")).isEmpty();
  }

  @Test
  void theVersionLookUpIsRefusedAndLeavesNoNote() throws Exception {
    // First, so that Gatling is never asked unless the block holds. Opening does not connect.
    assertThatThrownBy(URI.create("https://localhost/").toURL()::openConnection)
        .hasMessageContaining("Tare does not let");

    assertThat(GatlingVersion.LatestRelease().isEmpty()).isTrue();
    assertThat(Preferences.userRoot().node("/io/gatling/latestVersion").keys()).isEmpty();
  }
}

package tare.service.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.mongodb.WriteConcern;
import com.mongodb.connection.ClusterType;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.boot.health.contributor.Status;
import org.springframework.core.env.AbstractEnvironment;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.core.env.MapPropertySource;
import org.springframework.core.env.PropertySource;
import org.springframework.core.env.SystemEnvironmentPropertySource;
import org.springframework.util.unit.DataSize;
import tare.codecs.catalog.Contender;
import tare.service.settings.TareSettings;
import tare.service.startup.StartRefusedException;
import tare.testing.Mongod;

class StoreConfigurationTest {
  @TempDir Path folder;

  @Test
  void withNoUriTheStoreIsEmbedded() {
    Store store = storeFrom(new MapPropertySource("none", Map.of()));
    HealthIndicator health = new StoreConfiguration().storeHealthIndicator(store);
    try (store) {
      assertThat(store.location()).isEqualTo("SQLite in " + folder.resolve("tare.db"));
      assertThat(store.maxDocumentBytes()).isEqualTo(32 << 20);
      assertThat(health.health().getStatus()).isEqualTo(Status.UP);
    }
    assertThat(health.health().getStatus()).isEqualTo(Status.DOWN);
  }

  @Test
  void aUriWithNoDatabaseUsesTare() throws IOException {
    Mongod mongod = Mongod.shared();
    try (Store store = storeFrom(variable("SPRING_MONGODB_URI", mongod.uri()))) {
      assertThat(store.location()).isEqualTo("MongoDB at " + mongod.address() + "/tare");
    }
    assertThat(folder).isEmptyDirectory();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          spring.mongodb.uri      | ' '                      | is empty
          spring.mongodb.uri      | ''                       | is empty
          spring.mongodb.uri      | me:hunter2@%s            | is malformed
          spring.mongodb.uri      | mongodb://me:hunter2/@%s | is malformed
          spring.mongodb.uri      | mongodb://me:hunter2@@%s | is malformed
          spring.mongodb.uri      | mongodb://%s/?w=0        | w=0
          spring.mongodb.uri      | mongodb://%s/?w=east     | less than a majority
          spring.mongodb.uri      | mongodb://me:hunter2@%s  | denies access
          spring.mongodb.password | hunter2                  | does not read spring.mongodb.password
          spring.mongodb.url      | mongodb://%s             | does not read spring.mongodb.url
          spring.data.mongodb.uri | mongodb://me:hunter2@%s  | does not read spring.data.mongodb.uri
          """)
  void aBadSettingIsRefused(String name, String value, String fault) throws IOException {
    String text = value.formatted(Mongod.shared().address());
    assertRefused(new MapPropertySource("arguments", Map.of(name, text)), fault);
  }

  @Test
  void aSettingThatWeWouldIgnoreIsFoundInTheEnvironmentToo() {
    assertRefused(variable("SPRING_DATA_MONGODB_DATABASE", "x"), "spring.data.mongodb.database");
  }

  @Test
  void aServerThatWantsAPasswordOrIsGoneIsRefused() throws IOException {
    try (Mongod mongod = Mongod.start("--auth")) {
      assertRefused(variable("SPRING_MONGODB_URI", mongod.uri()), "denies access");
      mongod.kill();
      String uri = "mongodb://me:hunter2@" + mongod.address() + "/?timeoutMS=100";
      assertRefused(variable("SPRING_MONGODB_URI", uri), mongod.address() + "/tare is unreachable");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "'', majority, true",
    "?w=1, majority, true",
    "?w=2, majority, true",
    "?w=5, 5, true",
    "?w=majority, majority, true",
    "?w=1&journal=false, majority, false"
  })
  void replicaSetWritesNeedAtLeastAMajority(String options, String w, boolean journal) {
    WriteConcern concern =
        MongoUri.parse("mongodb://unused/" + options).getWriteConcern(ClusterType.REPLICA_SET, 5);
    assertThat(Objects.toString(concern.getWObject(), null)).isEqualTo(w);
    assertThat(concern.getJournal()).isEqualTo(journal);
  }

  private void assertRefused(PropertySource<?> settings, String fault) {
    assertThatThrownBy(() -> storeFrom(settings))
        .isInstanceOf(StartRefusedException.class)
        .hasMessageContainingAll(fault, "--spring.mongodb.uri")
        .hasMessageNotContainingAny("hunter2", "\n");
    assertThat(folder).isEmptyDirectory();
  }

  private static PropertySource<?> variable(String name, String value) {
    return new SystemEnvironmentPropertySource("systemEnvironment", Map.of(name, value));
  }

  private Store storeFrom(PropertySource<?> settings) {
    ConfigurableEnvironment environment = new AbstractEnvironment() {};
    environment.getPropertySources().addFirst(settings);
    return new StoreConfiguration()
        .store(
            new TareSettings(
                Contender.Kind.DIRECT, folder.toString(), DataSize.ofMegabytes(8), false, null),
            environment);
  }
}

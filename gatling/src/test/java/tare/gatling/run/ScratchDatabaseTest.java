package tare.gatling.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.mongodb.ConnectionString;
import com.mongodb.WriteConcern;
import com.mongodb.client.MongoClient;
import com.mongodb.client.MongoClients;
import com.mongodb.client.MongoDatabase;
import java.time.Duration;
import java.util.List;
import org.bson.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tare.rig.RunFailure;
import tare.testing.Mongod;

class ScratchDatabaseTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          mongodb://h                           | mongodb://h/NEW?journal=true
          mongodb://h/?journal=false            | mongodb://h/NEW?journal=false
          mongodb://h:1,i:2/shop?replicaSet=r   | mongodb://h:1,i:2/NEW?replicaSet=r&journal=true
          mongodb://u:p@h/shop                  | mongodb://u:p@h/NEW?journal=true&authSource=shop
          mongodb://u:p@h/?w=1                  | mongodb://u:p@h/NEW?w=1&journal=true&authSource=admin
          mongodb://u:p@h/shop?authSource=staff | mongodb://u:p@h/NEW?authSource=staff&journal=true
          """)
  void onlyTheDatabaseChanges(String users, String ours) throws RunFailure {
    ScratchDatabase database = ScratchDatabase.on(users);

    assertThat(database.uri()).isEqualTo(ours.replace("NEW", database.name()));
    assertThat(database.name()).isNotEqualTo(ScratchDatabase.on(users).name());
  }

  @Test
  void replicaSetGetsAtLeastMajorityWriteConcern() throws Exception {
    try (Mongod mongod = Mongod.start("--replSet=test");
        MongoClient client = MongoClients.create(mongod.uri() + "/?directConnection=true")) {
      MongoDatabase admin = client.getDatabase("admin");
      admin.runCommand(
          Document.parse(
              "{replSetInitiate: {_id: 'test', members: [{_id: 0, host: '%s'}]}}"
                  .formatted(mongod.address())));
      await()
          .atMost(Duration.ofMinutes(2))
          .until(() -> admin.runCommand(new Document("hello", 1)).getBoolean("isWritablePrimary"));

      for (String options : List.of("", "/?w=1", "/?replicaSet=test&w=1")) {
        assertThat(resolveWriteConcern(mongod.uri() + options))
            .as(options)
            .isEqualTo(WriteConcern.MAJORITY.withJournal(true));
      }
      assertThat(resolveWriteConcern(mongod.uri() + "/?w=2"))
          .isEqualTo(WriteConcern.W2.withJournal(true));
    }
  }

  private static WriteConcern resolveWriteConcern(String uri) throws RunFailure {
    return new ConnectionString(ScratchDatabase.on(uri).withServiceWriteConcern().uri())
        .getWriteConcern();
  }

  @Test
  void aBadUriIsNotQuoted() {
    assertThatThrownBy(() -> ScratchDatabase.on("mongodb://u:hun@ter2@h"))
        .hasMessageStartingWith("-DmongoUri must")
        .hasMessageNotContaining("ter2");
  }
}

package tare.service.store;

import static java.util.stream.Collectors.joining;
import static org.awaitility.Awaitility.await;

import com.mongodb.MongoException;
import com.mongodb.client.MongoClient;
import com.mongodb.client.MongoClients;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.bson.BsonBoolean;
import org.bson.BsonDocument;
import tare.testing.Mongod;

/**
 * Three real members on loopback. Tests call the elections themselves, which is quicker than a
 * short election timeout and never happens only because the machine is busy.
 */
final class ReplicaSet implements AutoCloseable {
  /** A member, with a direct connection to it. */
  record Member(Mongod process, MongoClient client) {
    BsonDocument runCommand(String json) {
      return client.getDatabase("admin").runCommand(BsonDocument.parse(json), BsonDocument.class);
    }

    boolean hasRole(String helloField) {
      return runCommand("{hello: 1}").getBoolean(helloField, BsonBoolean.FALSE).getValue();
    }
  }

  private final List<Member> members = new ArrayList<>();
  private int databaseCount;

  ReplicaSet() throws IOException {
    List<String> configurations = new ArrayList<>();
    for (int index = 0; index < 3; index++) {
      Mongod process = Mongod.start("--replSet=test", Mongod.ENABLE_FAIL_POINTS);
      members.add(
          new Member(process, MongoClients.create(process.uri() + "/?directConnection=true")));
      configurations.add("{_id: %d, host: '%s'}".formatted(index, process.address()));
    }
    Member first = members.getFirst();
    first.runCommand(
        """
        {replSetInitiate: {_id: 'test', members: %s,
          settings: {electionTimeoutMillis: 600000, heartbeatIntervalMillis: 200}}}\
        """
            .formatted(configurations));
    elect(first);
    awaitSecondaries();
    // The default of a set with an arbiter, under which one member acknowledges a write.
    first.runCommand("{setDefaultRWConcern: 1, defaultWriteConcern: {w: 1}}");
  }

  String createDatabaseUri() {
    return members.stream()
        .map(member -> member.process().address())
        .collect(joining(",", "mongodb://", "/test" + ++databaseCount + "?replicaSet=test"));
  }

  Member getPrimary() {
    return members.stream()
        .filter(member -> member.hasRole("isWritablePrimary"))
        .findFirst()
        .orElseThrow();
  }

  List<Member> getSecondaries() {
    return members.stream().filter(member -> member.hasRole("secondary")).toList();
  }

  void awaitSecondaries() {
    waitUntil(() -> getSecondaries().size() == 2);
  }

  /** Returns when one of the candidates is primary. One that lags may lose the election. */
  void elect(Member... candidates) {
    waitUntil(() -> {
      for (Member candidate : candidates) {
        if (candidate.hasRole("isWritablePrimary")) {
          return true;
        }
      }
      for (Member candidate : candidates) {
        try {
          candidate.runCommand("{replSetStepUp: 1}");
          break;
        } catch (MongoException _) {
          // The next candidate, or the next attempt, may win.
        }
      }
      return false;
    });
  }

  private static void waitUntil(Callable<Boolean> condition) {
    await()
        .atMost(Duration.ofMinutes(2))
        .ignoreExceptionsInstanceOf(MongoException.class)
        .until(condition);
  }

  @Override
  public void close() {
    for (Member member : members) {
      member.client().close();
      member.process().close();
    }
  }
}

package tare.service.store;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.mongodb.ConnectionString;
import com.mongodb.MongoClientSettings;
import com.mongodb.MongoException;
import com.mongodb.MongoNamespace;
import com.mongodb.ReadPreference;
import com.mongodb.WriteConcern;
import com.mongodb.connection.ClusterType;
import java.util.Objects;
import tare.service.startup.StartRefusedException;

/** The user's URI, with Tare's defaults for what it leaves unsaid. */
final class MongoUri {
  static final String PROPERTY = "spring.mongodb.uri";

  private static final long PING_MILLIS = 2000;

  /**
   * Long enough for a ping to have failed first. Otherwise the requests that were waiting for a
   * thread would start just before the outage is known, and wait as long again.
   */
  private static final long READ_MILLIS = 2500;

  /** Longer, since a save that times out may yet be stored. */
  private static final long COMMIT_MILLIS = 10_000;

  private final ConnectionString uri;

  private MongoUri(ConnectionString uri) {
    this.uri = uri;
  }

  static MongoUri parse(String text) {
    MongoUri parsed;
    try {
      parsed = new MongoUri(new ConnectionString(text));
      MongoNamespace.checkDatabaseNameValidity(parsed.database());
    } catch (IllegalArgumentException e) {
      // The driver's message may quote the password, so neither it nor the cause is passed on.
      throw refusal(
          "is malformed. Write it as mongodb://user:password@host:port/database?options, with"
              + " special characters percent-encoded.");
    } catch (MongoException e) {
      throw refusal("names a host whose DNS records cannot be used. Check the host's name.");
    }
    WriteConcern asked = parsed.uri.getWriteConcern();
    if (asked != null && !asked.isAcknowledged()) {
      throw refusal("has w=0, with which a lost save would look stored. Leave it out.");
    }
    return parsed;
  }

  String database() {
    return Objects.requireNonNullElse(uri.getDatabase(), "tare");
  }

  String location() {
    return "MongoDB at " + String.join(",", uri.getHosts()) + "/" + database();
  }

  long pingMillis() {
    return Objects.requireNonNullElse(uri.getTimeout(), PING_MILLIS);
  }

  long readMillis() {
    return Objects.requireNonNullElse(uri.getTimeout(), READ_MILLIS);
  }

  long commitMillis() {
    return Objects.requireNonNullElse(uri.getTimeout(), COMMIT_MILLIS);
  }

  MongoClientSettings settings() {
    return MongoClientSettings.builder()
        .applicationName("tare")
        // The driver's bulkWrite ignores withTimeout, so the client's default is the commit's.
        .timeout(COMMIT_MILLIS, MILLISECONDS)
        .applyConnectionString(uri)
        // A secondary may lag, and would then deny a save that was acknowledged.
        .readPreference(ReadPreference.primary())
        .build();
  }

  /**
   * Returns a write concern of at least a majority. A replica set with an arbiter defaults to
   * {@code w=1}, with which a failover loses acknowledged saves.
   *
   * @param memberCount of the replica set, or 0 if that is unknown
   */
  WriteConcern getWriteConcern(ClusterType cluster, int memberCount) {
    WriteConcern requested =
        Objects.requireNonNullElse(uri.getWriteConcern(), WriteConcern.ACKNOWLEDGED);
    WriteConcern concern =
        switch (requested.getWObject()) {
          case String tag when !tag.equals("majority") ->
              throw refusal("has w=" + tag + ", which may be less than a majority. Leave it out.");
          case Integer count when memberCount > 0 && count > memberCount / 2 + 1 -> requested;
          // One server is its own majority, but with w=majority MongoDB 8.3 answers before its
          // journal is synced, even with j:true.
          case null, default ->
              cluster == ClusterType.STANDALONE ? requested.withW(1) : requested.withW("majority");
        };
    return concern.getJournal() == null ? concern.withJournal(true) : concern;
  }

  private static StartRefusedException refusal(String fault) {
    return new StartRefusedException("--" + PROPERTY + " " + fault, null);
  }
}

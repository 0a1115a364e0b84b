package tare.service.store;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.mongodb.ClientSessionOptions;
import com.mongodb.MongoCommandException;
import com.mongodb.MongoException;
import com.mongodb.MongoSecurityException;
import com.mongodb.ReadConcern;
import com.mongodb.client.ClientSession;
import com.mongodb.client.MongoClient;
import com.mongodb.client.MongoCluster;
import com.mongodb.client.MongoCollection;
import com.mongodb.connection.ClusterDescription;
import com.mongodb.connection.ClusterType;
import java.util.function.Function;
import org.bson.BsonTimestamp;
import org.bson.RawBsonDocument;
import org.jspecify.annotations.Nullable;

/** A connected client, with the read and write concerns that its deployment needs. */
final class MongoConnection {
  private static final int UNAUTHORIZED = 13;
  private static final ClientSessionOptions WRITE_SESSION =
      ClientSessionOptions.builder().causallyConsistent(false).build();

  final MongoUri uri;
  final MongoClient client;

  /** Its writes survive a crash and a failover, and have the commit timeout. */
  final MongoCluster durableCluster;

  private final ReadConcern committedReadConcern;
  private volatile @Nullable BsonTimestamp lastWriteTime;

  MongoConnection(MongoUri uri, MongoClient client) {
    this.uri = uri;
    this.client = client;
    ClusterDescription cluster = client.getClusterDescription();
    durableCluster =
        client.withWriteConcern(uri.getWriteConcern(cluster.getType(), countMembers(cluster)));
    committedReadConcern =
        cluster.getType() == ClusterType.STANDALONE ? ReadConcern.DEFAULT : ReadConcern.MAJORITY;
  }

  private static int countMembers(ClusterDescription cluster) {
    return cluster.getServerDescriptions().stream()
        .mapToInt(server ->
            server.getHosts().size() + server.getPassives().size() + server.getArbiters().size())
        .max()
        .orElse(0);
  }

  /** For the writer, whose reads must include the writes that are not replicated yet. */
  MongoCollection<RawBsonDocument> getDurableCollection(String name) {
    return durableCluster
        .getDatabase(uri.database())
        .getCollection(name, RawBsonDocument.class)
        .withReadConcern(ReadConcern.LOCAL);
  }

  /** For clients' reads, which show nothing that a failover can roll back. */
  MongoCollection<RawBsonDocument> getCommittedCollection(String name) {
    return client
        .getDatabase(uri.database())
        .getCollection(name, RawBsonDocument.class)
        .withReadConcern(committedReadConcern)
        .withTimeout(uri.readMillis(), MILLISECONDS);
  }

  boolean isStandalone() {
    return client.getClusterDescription().getType() == ClusterType.STANDALONE;
  }

  /** Runs a durable write that later read sessions include. Only the writer thread calls this. */
  <R> R runWrite(Function<ClientSession, R> write) {
    try (ClientSession session = client.startSession(WRITE_SESSION)) {
      R result = write.apply(session);
      BsonTimestamp time = session.getOperationTime();
      if (time != null) {
        lastWriteTime = time;
      }
      return result;
    }
  }

  /**
   * A new primary's majority snapshot may lack acknowledged writes. This session waits for them.
   */
  ClientSession startReadSession() {
    ClientSession session = client.startSession();
    session.advanceOperationTime(lastWriteTime);
    return session;
  }

  static boolean isAccessDenied(MongoException failure) {
    return failure instanceof MongoSecurityException || failure.getCode() == UNAUTHORIZED;
  }

  /** Gives only the error code, since the server's message may quote a document. */
  static StoreUnavailableException toUnavailable(MongoException failure) {
    String message =
        isAccessDenied(failure)
            ? "MongoDB denies access."
            : failure instanceof MongoCommandException
                ? "MongoDB answers with error " + failure.getCode() + "."
                : "MongoDB does not answer.";
    return new StoreUnavailableException(message, failure);
  }
}

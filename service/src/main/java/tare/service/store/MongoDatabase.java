package tare.service.store;

import static com.mongodb.client.model.Filters.eq;
import static com.mongodb.client.model.Updates.currentDate;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.mongodb.MongoException;
import com.mongodb.MongoTimeoutException;
import com.mongodb.client.ListCollectionNamesIterable;
import com.mongodb.client.MongoClient;
import com.mongodb.client.MongoClients;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.bson.BsonDocument;
import org.bson.BsonInt32;
import org.bson.RawBsonDocument;
import tare.service.startup.StartRefusedException;

/** A MongoDB server or replica set, with a reader and a writer for each collection. */
final class MongoDatabase implements Database {
  /** A cold JVM can spend most of one timeout on loading the driver, TLS and authentication. */
  private static final int START_ATTEMPTS = 2;

  private static final BsonDocument PING = new BsonDocument("ping", new BsonInt32(1));
  private static final String PROBE_ID = "(write probe)";

  private record Accessors(MongoReader reader, MongoWriter writer) {}

  private final MongoUri uri;
  private final MongoConnection connection;
  private final boolean singleCommand;
  private final Map<String, Accessors> collections = new ConcurrentHashMap<>();

  private MongoDatabase(MongoConnection connection, boolean singleCommand) {
    this.connection = connection;
    this.singleCommand = singleCommand;
    uri = connection.uri;
  }

  static MongoDatabase open(MongoUri uri) {
    return open(uri, MongoOrderedWrite::supportsSingleCommand);
  }

  static MongoDatabase open(MongoUri uri, Predicate<MongoConnection> useSingleCommand) {
    MongoClient client = MongoClients.create(uri.settings());
    try {
      requireAccess(uri, client);
      MongoConnection connection = new MongoConnection(uri, client);
      return new MongoDatabase(connection, useSingleCommand.test(connection));
    } catch (StartRefusedException e) {
      client.close();
      throw e;
    }
  }

  private static void requireAccess(MongoUri uri, MongoClient client) {
    for (int attempt = 1; ; attempt++) {
      try {
        // Unlike a ping, this needs a user who may read the database.
        listCollectionNames(uri, client).first();
        return;
      } catch (MongoException e) {
        boolean isDenied = MongoConnection.isAccessDenied(e);
        if (isDenied || attempt == START_ATTEMPTS) {
          String error =
              isDenied
                  ? " denies access. Check the user, password and authSource in --"
                  : " is unreachable. Start it, or correct --";
          throw new StartRefusedException(uri.location() + error + MongoUri.PROPERTY + ".", e);
        }
      }
    }
  }

  @Override
  public void insert(String collection, List<Append> appends) {
    // Otherwise the commit would wait for a server, and then fail with an unknown outcome.
    if (!connection.client.getClusterDescription().hasWritableServer()) {
      ping();
    }
    runWrite(() -> getAccessors(collection).writer().insert(appends));
  }

  /** One small write, since a full disk stops mongod instead of failing only large writes. */
  @Override
  public void probeWrite(int byteCount) {
    runWrite(() ->
        connection
            .getDurableCollection(MongoSequence.COLLECTION)
            .withTimeout(uri.pingMillis(), MILLISECONDS)
            .updateOne(eq(MongoEnvelope.ID, PROBE_ID), currentDate("time"), MongoSequence.UPSERT));
  }

  @Override
  public void prepareKeyLookup(String collection) {
    getAccessors(collection).writer().getKeyIndex().awaitIndex();
  }

  @Override
  public void openCollection(String collection) {
    run(() -> getAccessors(collection).writer().recordNewestId());
  }

  @Override
  public List<String> listCollections(String prefix) {
    return call(() ->
        listCollectionNames(uri, connection.client).into(new ArrayList<>()).stream()
            .filter(name -> name.startsWith(prefix))
            .sorted()
            .toList());
  }

  @Override
  public List<Stored> read(String collection, long first, long last, int limit, int loadBytes) {
    return call(() -> getAccessors(collection).reader().read(first, last, limit, loadBytes));
  }

  @Override
  public int maxDocumentBytes() {
    return MongoEnvelope.MAX_MESSAGE_BYTES;
  }

  @Override
  public Duration getCommitTimeout() {
    return Duration.ofMillis(uri.commitMillis());
  }

  @Override
  public void ping() {
    run(() -> {
      connection
          .client
          .getDatabase(uri.database())
          .withTimeout(uri.pingMillis(), MILLISECONDS)
          .runCommand(PING, RawBsonDocument.class);
    });
    try {
      collections.values().forEach(accessors -> accessors.writer().sendHeartbeat());
    } catch (MongoException _) {
      // The writer reports failing writes. Reads continue.
    }
  }

  @Override
  public String location() {
    return uri.location();
  }

  @Override
  public void close() {
    connection.client.close();
  }

  private Accessors getAccessors(String collection) {
    return collections.computeIfAbsent(
        collection,
        name -> {
          MongoSequence sequence = new MongoSequence(connection, name);
          return new Accessors(
              new MongoReader(connection, name, sequence),
              new MongoWriter(connection, name, sequence, singleCommand));
        });
  }

  private static ListCollectionNamesIterable listCollectionNames(MongoUri uri, MongoClient client) {
    return client
        .getDatabase(uri.database())
        .withTimeout(uri.readMillis(), MILLISECONDS)
        .listCollectionNames();
  }

  private void runWrite(Runnable write) {
    try {
      write.run();
    } catch (MongoException e) {
      throw e instanceof MongoTimeoutException && !connection.isStandalone()
          ? new StoreUnavailableException("No majority of MongoDB's members confirms writes.", e)
          : MongoConnection.toUnavailable(e);
    }
  }

  private static void run(Runnable operation) {
    call(() -> {
      operation.run();
      return true;
    });
  }

  private static <R> R call(Supplier<R> operation) {
    try {
      return operation.get();
    } catch (MongoException e) {
      throw MongoConnection.toUnavailable(e);
    }
  }
}

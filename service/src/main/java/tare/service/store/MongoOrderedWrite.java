package tare.service.store;

import static com.mongodb.client.model.bulk.ClientUpdateOneOptions.clientUpdateOneOptions;

import com.mongodb.ClientBulkWriteException;
import com.mongodb.MongoBulkWriteException;
import com.mongodb.MongoException;
import com.mongodb.MongoWriteException;
import com.mongodb.WriteError;
import com.mongodb.bulk.BulkWriteError;
import com.mongodb.client.ClientSession;
import com.mongodb.client.MongoCollection;
import com.mongodb.client.model.bulk.ClientNamespacedWriteModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.bson.RawBsonDocument;
import tare.service.store.MongoSequence.Update;

/**
 * Updates the sequence document, inserts documents and updates it again, in that order, and stops
 * at the first error. That is one command from MongoDB 8.0, and three before.
 */
final class MongoOrderedWrite {
  private static final int BULK_WRITE_WIRE_VERSION = 25;

  /**
   * The step that failed. The earlier steps are durable.
   *
   * @param index of the document; -1 for the first update, and the document count for the last
   */
  record Failure(int index, WriteError error) {}

  private final MongoConnection connection;
  private final MongoCollection<RawBsonDocument> sequences;
  private final MongoCollection<RawBsonDocument> messages;
  private final boolean singleCommand;

  MongoOrderedWrite(MongoConnection connection, String collection, boolean singleCommand) {
    this.connection = connection;
    this.singleCommand = singleCommand;
    sequences = connection.getDurableCollection(MongoSequence.COLLECTION);
    messages = connection.getDurableCollection(collection);
  }

  static boolean supportsSingleCommand(MongoConnection connection) {
    return connection.client.getClusterDescription().getServerDescriptions().stream()
        .filter(server -> server.isOk())
        .allMatch(server -> server.getMaxWireVersion() >= BULK_WRITE_WIRE_VERSION);
  }

  /** If this throws, any prefix of the steps may have been applied. */
  Optional<Failure> execute(Update before, List<RawBsonDocument> documents, Update after) {
    return connection.runWrite(session ->
        singleCommand
            ? executeBulkWrite(session, before, documents, after)
            : update(session, before, -1)
                .or(() -> insert(session, documents))
                .or(() -> update(session, after, documents.size())));
  }

  private Optional<Failure> executeBulkWrite(
      ClientSession session, Update before, List<RawBsonDocument> documents, Update after) {
    List<ClientNamespacedWriteModel> steps = new ArrayList<>(documents.size() + 2);
    steps.add(toModel(before));
    for (RawBsonDocument document : documents) {
      steps.add(ClientNamespacedWriteModel.insertOne(messages.getNamespace(), document));
    }
    steps.add(toModel(after));
    try {
      connection.durableCluster.bulkWrite(session, steps);
      return Optional.empty();
    } catch (ClientBulkWriteException e) {
      MongoException cause = e.getCause();
      if (cause != null) {
        throw cause;
      } else if (!e.getWriteConcernErrors().isEmpty()) {
        throw createWriteConcernFailure();
      }
      var failed = e.getWriteErrors().entrySet().iterator().next();
      return Optional.of(new Failure(failed.getKey() - 1, failed.getValue()));
    }
  }

  private ClientNamespacedWriteModel toModel(Update update) {
    return ClientNamespacedWriteModel.updateOne(
        sequences.getNamespace(),
        update.filter(),
        update.update(),
        clientUpdateOneOptions().upsert(true));
  }

  private Optional<Failure> update(ClientSession session, Update update, int index) {
    try {
      sequences.updateOne(session, update.filter(), update.update(), MongoSequence.UPSERT);
      return Optional.empty();
    } catch (MongoWriteException e) {
      return Optional.of(new Failure(index, e.getError()));
    }
  }

  private Optional<Failure> insert(ClientSession session, List<RawBsonDocument> documents) {
    try {
      messages.insertMany(session, documents);
      return Optional.empty();
    } catch (MongoBulkWriteException e) {
      if (e.getWriteConcernError() != null) {
        throw createWriteConcernFailure();
      }
      BulkWriteError error = e.getWriteErrors().getFirst();
      return Optional.of(new Failure(error.getIndex(), error));
    }
  }

  private static StoreUnavailableException createWriteConcernFailure() {
    return new StoreUnavailableException("MongoDB cannot meet the write concern.", null);
  }
}

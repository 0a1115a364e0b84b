package tare.service.store;

import com.mongodb.client.MongoClient;
import org.bson.BsonDocument;
import org.bson.BsonString;

/** One of mongod's own fault injections, which is active until it is closed. */
record FailPoint(MongoClient client, String name) implements AutoCloseable {
  /** {@code settings} are the command's other fields, such as {@code mode: 'alwaysOn'}. */
  static FailPoint enable(MongoClient client, String name, String settings) {
    FailPoint failPoint = new FailPoint(client, name);
    failPoint.configure(settings);
    return failPoint;
  }

  /** Closes the connection of every insert and bulkWrite after the first {@code skipCount}. */
  static FailPoint disconnectWritesAfter(MongoClient client, int skipCount) {
    return enable(
        client,
        "failCommand",
        "mode: {skip: %d}, data: {failCommands: ['bulkWrite', 'insert'], closeConnection: true}"
            .formatted(skipCount));
  }

  private void configure(String settings) {
    BsonDocument command = new BsonDocument("configureFailPoint", new BsonString(name));
    command.putAll(BsonDocument.parse("{" + settings + "}"));
    client.getDatabase("admin").runCommand(command);
  }

  @Override
  public void close() {
    configure("mode: 'off'");
  }
}

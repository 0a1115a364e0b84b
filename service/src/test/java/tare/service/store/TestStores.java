package tare.service.store;

import java.nio.file.Path;

/** Opens real stores for tests outside this package. */
public final class TestStores {
  private TestStores() {}

  public static Store openSqlite(Path directory) {
    return new DatabaseStore(SqliteDatabase.open(directory, 8 << 20));
  }

  public static Store openMongo(String uri) {
    return new DatabaseStore(MongoDatabase.open(MongoUri.parse(uri)));
  }
}

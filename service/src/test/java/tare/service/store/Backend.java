package tare.service.store;

import java.io.IOException;
import java.nio.file.Path;
import tare.testing.Mongod;

/** The stores, as the jar's command line names them. */
enum Backend {
  SQLITE,
  MONGODB;

  /** Returns the argument for a new, empty store. */
  String newStore(Path folder) throws IOException {
    return this == SQLITE ? "--tare.data-dir=" + folder : mongo(Mongod.shared().uriOfNewDatabase());
  }

  static String mongo(String uri) {
    return "--spring.mongodb.uri=" + uri;
  }
}

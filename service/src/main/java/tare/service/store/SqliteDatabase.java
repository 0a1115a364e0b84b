package tare.service.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import org.sqlite.SQLiteErrorCode;
import tare.service.startup.StartRefusedException;

/** The embedded database: one connection that writes, and a few that read beside it. */
final class SqliteDatabase implements Database {
  /**
   * SQLite answers length() from the row's header, without loading the blob. It would plan the
   * query anew on every call if the limit were a bare parameter.
   */
  static final String READ =
      """
      SELECT id, length(message), CASE WHEN length(message) <= ? THEN message END
      FROM documents WHERE collection = ? AND id BETWEEN ? AND ? ORDER BY id LIMIT ? + 0\
      """;

  private static final String NEXT_COLLECTION =
      "SELECT min(collection) FROM documents WHERE collection > ?";

  private static final Duration COMMIT_TIMEOUT = Duration.ofSeconds(10);
  private static final int READERS = 8;

  private final DataFolder folder;
  private final int maxDocumentBytes;
  private final SqliteFile file;
  private final SqliteWriter writer;
  private final Semaphore readerPermits = new Semaphore(READERS);
  private final Queue<Reader> idleReaders = new ConcurrentLinkedQueue<>();
  private volatile boolean closed;

  private record Reader(Connection connection, PreparedStatement query) {}

  SqliteDatabase(SqliteFile file, Connection writeConnection, int maxDocumentBytes) {
    this.file = file;
    this.maxDocumentBytes = maxDocumentBytes;
    folder = file.folder();
    writer = new SqliteWriter(writeConnection);
  }

  static SqliteDatabase open(Path path, int maxDocumentBytes) {
    DataFolder folder = DataFolder.claim(path);
    try {
      SqliteFile file = SqliteFile.prepare(folder);
      return new SqliteDatabase(file, file.connectWriter(), maxDocumentBytes);
    } catch (SQLException e) {
      folder.close();
      throw SqliteFile.refusal(folder, e);
    } catch (StartRefusedException e) {
      folder.close();
      throw e;
    }
  }

  @Override
  public synchronized void insert(String collection, List<Append> appends) {
    try {
      writer.insert(collection, appends);
    } catch (SQLException e) {
      throw unavailable(e);
    }
  }

  @Override
  public synchronized void probeWrite(int byteCount) {
    try {
      writer.probeWrite(byteCount);
    } catch (SQLException e) {
      throw unavailable(e);
    }
  }

  /** Seeks once for each collection, instead of scanning the index. */
  @Override
  public List<String> listCollections(String prefix) {
    List<String> names = new ArrayList<>();
    try (Connection connection = file.connectReader();
        PreparedStatement query = connection.prepareStatement(NEXT_COLLECTION)) {
      while (true) {
        query.setString(1, names.isEmpty() ? prefix : names.getLast());
        try (ResultSet row = query.executeQuery()) {
          String name = row.next() ? row.getString(1) : null;
          if (name == null || !name.startsWith(prefix)) {
            return names;
          }
          names.add(name);
        }
      }
    } catch (SQLException e) {
      throw unavailable(e);
    }
  }

  @Override
  public Duration getCommitTimeout() {
    return COMMIT_TIMEOUT;
  }

  @Override
  public List<Stored> read(String collection, long first, long last, int limit, int loadBytes) {
    readerPermits.acquireUninterruptibly();
    try {
      Reader reader = takeReader();
      try {
        PreparedStatement query = reader.query();
        query.setInt(1, loadBytes);
        query.setString(2, collection);
        query.setLong(3, first);
        query.setLong(4, last);
        query.setInt(5, limit);
        List<Stored> found = rowsOf(query);
        idleReaders.add(reader);
        return found;
      } catch (SQLException | RuntimeException | Error e) {
        // The driver discards a statement that has failed.
        reader.connection().close();
        throw e;
      }
    } catch (SQLException e) {
      throw unavailable(e);
    } finally {
      readerPermits.release();
    }
  }

  @Override
  public int maxDocumentBytes() {
    return maxDocumentBytes;
  }

  @Override
  public void ping() {
    // SQLite would go on saving into a deleted file.
    if (!Files.exists(folder.databaseFile())) {
      throw new StoreUnavailableException("The database file is gone.", null);
    }
    read("", 1, 1, 1, 0);
  }

  @Override
  public String location() {
    return "SQLite in " + folder.databaseFile();
  }

  @Override
  public synchronized void close() {
    closed = true;
    readerPermits.acquireUninterruptibly(READERS);
    try (folder;
        writer) {
      while (!idleReaders.isEmpty()) {
        idleReaders.remove().connection().close();
      }
    } catch (SQLException e) {
      throw unavailable(e);
    } finally {
      readerPermits.release(READERS);
    }
  }

  private Reader takeReader() throws SQLException {
    if (closed) {
      throw DatabaseStore.closedFailure();
    }
    Reader idle = idleReaders.poll();
    if (idle != null) {
      return idle;
    }
    Connection connection = file.connectReader();
    try {
      return new Reader(connection, connection.prepareStatement(READ));
    } catch (SQLException e) {
      connection.close();
      throw e;
    }
  }

  private static List<Stored> rowsOf(PreparedStatement query) throws SQLException {
    List<Stored> found = new ArrayList<>();
    try (ResultSet rows = query.executeQuery()) {
      while (rows.next()) {
        found.add(new Stored(rows.getLong(1), rows.getInt(2), rows.getBytes(3)));
      }
    }
    return found;
  }

  private static StoreUnavailableException unavailable(SQLException failure) {
    SQLiteErrorCode code = SQLiteErrorCode.getErrorCode(failure.getErrorCode());
    return new StoreUnavailableException(
        code == SQLiteErrorCode.SQLITE_FULL
            ? "SQLite cannot write: the disk is full."
            : "SQLite cannot do the work: " + code + ".",
        failure);
  }
}

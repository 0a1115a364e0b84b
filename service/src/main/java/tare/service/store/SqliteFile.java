package tare.service.store;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;
import tare.service.startup.StartRefusedException;

/**
 * Opens the SQLite file: creates its tables, or checks that it is one that we can read.
 *
 * @param exclusive whether to lock other processes out. The WAL's index is then in memory, so
 *     reading needs no room on the disk for a {@code -shm} file.
 */
record SqliteFile(DataFolder folder, boolean exclusive) {
  /** "Tare" in ASCII, in the place that SQLite keeps for a file's owner. */
  private static final int APPLICATION_ID = 0x54617265;

  private static final int BUSY_MILLIS = 2000;
  private static final int KEPT_WAL_BYTES = 64 << 20;

  private static final String CREATE_TABLE =
      """
      CREATE TABLE documents (
        collection TEXT NOT NULL,
        id INTEGER NOT NULL,
        message BLOB NOT NULL,
        PRIMARY KEY (collection, id)
      ) STRICT\
      """;

  /** Additions that older versions of Tare ignore, so the format version is unchanged. */
  private static final List<String> CREATE_ADDITIONS =
      List.of(
          """
          CREATE TABLE IF NOT EXISTS deleted_ids (
            collection TEXT PRIMARY KEY,
            max_id INTEGER NOT NULL
          ) STRICT, WITHOUT ROWID\
          """,
          """
          CREATE TRIGGER IF NOT EXISTS record_deleted_id AFTER DELETE ON documents BEGIN
            INSERT INTO deleted_ids VALUES (old.collection, old.id)
            ON CONFLICT (collection) DO UPDATE SET max_id = max(max_id, old.id);
          END\
          """,
          """
          CREATE TABLE IF NOT EXISTS idempotency_keys (
            collection TEXT NOT NULL,
            key TEXT NOT NULL,
            first_id INTEGER NOT NULL,
            digest TEXT NOT NULL,
            PRIMARY KEY (collection, key)
          ) STRICT, WITHOUT ROWID\
          """,
          "CREATE TABLE IF NOT EXISTS write_probe (padding BLOB) STRICT");

  Connection connectWriter() throws SQLException {
    SQLiteConfig config = new SQLiteConfig();
    config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
    // Without this, a sync on macOS stops at the drive's cache.
    config.enableFullSync(true);
    config.setJournalSizeLimit(KEPT_WAL_BYTES);
    config.setGetGeneratedKeys(false);
    return connect(config);
  }

  Connection connectReader() throws SQLException {
    SQLiteConfig config = new SQLiteConfig();
    config.setReadOnly(true);
    return connect(config);
  }

  private Connection connect(SQLiteConfig config) throws SQLException {
    config.setBusyTimeout(BUSY_MILLIS);
    // As a URI, since the driver would take a '?' in a plain path for the start of options.
    String uri = folder.databaseFile().toUri().toASCIIString();
    return config.createConnection("jdbc:sqlite:" + uri + (exclusive ? "?vfs=unix-excl" : ""));
  }

  /** Leaves a file that it rejects as it was. An existing file opens even on a full disk. */
  static SqliteFile prepare(DataFolder folder) throws SQLException {
    try {
      return new SqliteFile(folder, false).createOrCheck();
    } catch (SQLException e) {
      if (!isStorageFailure(e)) {
        throw e;
      }
      return new SqliteFile(folder, true).createOrCheck();
    }
  }

  private SqliteFile createOrCheck() throws SQLException {
    try (Connection writer = connectWriter();
        Statement sql = writer.createStatement()) {
      int owner = queryInt(sql, "PRAGMA application_id");
      int version = queryInt(sql, "PRAGMA user_version");
      boolean isNew =
          owner == 0 && version == 0 && queryInt(sql, "SELECT count(*) FROM sqlite_schema") == 0;
      if (!isNew && owner != APPLICATION_ID) {
        throw notOurs(folder);
      }
      if (!isNew && version != Database.FORMAT_VERSION) {
        throw folder.refusal(Database.describeOtherFormat(version), null);
      }
      try {
        writeHeader(sql, isNew);
      } catch (SQLException e) {
        if (isNew || !isStorageFailure(e)) {
          throw e;
        }
      }
    }
    return this;
  }

  private static void writeHeader(Statement sql, boolean isNew) throws SQLException {
    sql.execute("PRAGMA journal_mode = WAL");
    sql.executeUpdate("BEGIN IMMEDIATE");
    if (isNew) {
      sql.executeUpdate(CREATE_TABLE);
      sql.executeUpdate("PRAGMA application_id = " + APPLICATION_ID);
    }
    // Written on every start, so that a read-only file is found now and not at the first save.
    sql.executeUpdate("PRAGMA user_version = " + Database.FORMAT_VERSION);
    sql.executeUpdate("COMMIT");
  }

  static void createAdditions(Statement sql) throws SQLException {
    for (String statement : CREATE_ADDITIONS) {
      sql.executeUpdate(statement);
    }
  }

  /** SQLite reports a full disk or quota under either code, depending on the file. */
  private static boolean isStorageFailure(SQLException failure) {
    return failure.getErrorCode() == SQLiteErrorCode.SQLITE_FULL.code
        || failure.getErrorCode() == SQLiteErrorCode.SQLITE_IOERR.code;
  }

  static StartRefusedException refusal(DataFolder folder, SQLException failure) {
    return failure.getErrorCode() == SQLiteErrorCode.SQLITE_NOTADB.code
        ? notOurs(folder)
        : folder.refusal("cannot be used (" + failure.getMessage() + ")", failure);
  }

  private static StartRefusedException notOurs(DataFolder folder) {
    return folder.refusal(
        "holds a " + folder.databaseFile().getFileName() + " that is not Tare's database", null);
  }

  private static int queryInt(Statement sql, String query) throws SQLException {
    try (ResultSet row = sql.executeQuery(query)) {
      row.next();
      return row.getInt(1);
    }
  }
}

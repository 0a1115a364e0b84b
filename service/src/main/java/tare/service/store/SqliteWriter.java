package tare.service.store;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;
import tare.service.store.RejectedWriteException.Reason;

/** The one connection that writes to SQLite. A group of appends is one transaction. */
final class SqliteWriter implements AutoCloseable {
  static final String LAST_ID =
      """
      SELECT max(
        coalesce((SELECT max(id) FROM documents WHERE collection = ?1), 0),
        coalesce((SELECT max_id FROM deleted_ids WHERE collection = ?1), 0))\
      """;

  private static final String INSERT =
      "INSERT INTO documents (collection, id, message) VALUES (?, ?, ?)";

  /** A key is valid for as long as its first document exists. */
  private static final String FIND_KEY =
      """
      SELECT first_id, digest FROM idempotency_keys JOIN documents USING (collection)
      WHERE collection = ? AND key = ? AND id = first_id\
      """;

  private static final String INSERT_KEY = "REPLACE INTO idempotency_keys VALUES (?, ?, ?, ?)";

  /** After these errors of COMMIT, the log holds no complete commit record. */
  private static final Set<SQLiteErrorCode> NOT_COMMITTED =
      Set.of(SQLiteErrorCode.SQLITE_FULL, SQLiteErrorCode.SQLITE_IOERR_WRITE);

  private interface Work {
    void run(Statement sql) throws SQLException;
  }

  private final Connection connection;

  /** False until the first transaction, which a full disk can delay. */
  private boolean hasAdditions;

  SqliteWriter(Connection connection) {
    this.connection = connection;
  }

  void insert(String collection, List<Append> appends) throws SQLException {
    List<Append> pending = new ArrayList<>(appends);
    while (!pending.isEmpty()) {
      try {
        commit(collection, pending);
      } catch (RejectedWriteException _) {
        // That append has failed, and the transaction is rolled back. The others are tried again.
      }
      pending.removeIf(Append::isDone);
    }
  }

  private void commit(String collection, List<Append> appends) throws SQLException {
    List<Runnable> completions = new ArrayList<>();
    try {
      upgradeAndRunTransaction(_ -> {
        long nextId = queryLastId(collection) + 1;
        try (PreparedStatement insert = connection.prepareStatement(INSERT)) {
          insert.setString(1, collection);
          for (Append append : appends) {
            if (!replayKnownKey(append)) {
              long firstId = nextId;
              insertRows(insert, append, firstId);
              completions.add(() -> append.completeAsCommitted(firstId));
              nextId += append.documents.size();
            }
          }
        }
        appends.forEach(append -> append.setPossiblyStored(true));
      });
    } catch (SQLiteException e) {
      if (NOT_COMMITTED.contains(e.getResultCode())) {
        appends.forEach(append -> append.setPossiblyStored(false));
      }
      throw e;
    }
    completions.forEach(Runnable::run);
  }

  private long queryLastId(String collection) throws SQLException {
    try (PreparedStatement query = connection.prepareStatement(LAST_ID)) {
      query.setString(1, collection);
      try (ResultSet row = query.executeQuery()) {
        row.next();
        return row.getLong(1);
      }
    }
  }

  /** Returns whether the append's key is stored, in which case the append is completed. */
  private boolean replayKnownKey(Append append) throws SQLException {
    if (append.key == null) {
      return false;
    }
    try (PreparedStatement query = connection.prepareStatement(FIND_KEY)) {
      query.setString(1, append.collection);
      query.setString(2, append.key.value());
      try (ResultSet row = query.executeQuery()) {
        if (!row.next()) {
          return false;
        }
        append.completeAsReplay(row.getLong(1), row.getString(2));
        return true;
      }
    }
  }

  private void insertRows(PreparedStatement insert, Append append, long firstId)
      throws SQLException {
    for (int index = 0; index < append.documents.size(); index++) {
      insert.setLong(2, firstId + index);
      insert.setBytes(3, append.documents.get(index));
      try {
        insert.executeUpdate();
      } catch (SQLiteException e) {
        if (e.getErrorCode() != SQLiteErrorCode.SQLITE_CONSTRAINT.code) {
          throw e;
        }
        RejectedWriteException rejection = toRejection(e, index);
        append.fail(rejection);
        throw rejection;
      }
    }
    if (append.key != null) {
      try (PreparedStatement insertKey = connection.prepareStatement(INSERT_KEY)) {
        insertKey.setString(1, append.collection);
        insertKey.setString(2, append.key.value());
        insertKey.setLong(3, firstId);
        insertKey.setString(4, append.key.digest());
        insertKey.executeUpdate();
      }
    }
  }

  private static RejectedWriteException toRejection(SQLiteException violation, int index) {
    return violation.getResultCode() == SQLiteErrorCode.SQLITE_CONSTRAINT_UNIQUE
        ? new RejectedWriteException(
            Reason.DUPLICATE_VALUE,
            index,
            "A unique index in SQLite rejects the message as a duplicate.")
        : new RejectedWriteException(
            Reason.CONSTRAINT_VIOLATION, index, "A constraint in SQLite rejects the message.");
  }

  /** Two transactions, since SQLite would not write pages that one both fills and frees. */
  void probeWrite(int byteCount) throws SQLException {
    upgradeAndRunTransaction(sql ->
        sql.executeUpdate(
            "REPLACE INTO write_probe (rowid, padding) VALUES (1, randomblob(" + byteCount + "))"));
    upgradeAndRunTransaction(sql -> sql.executeUpdate("DELETE FROM write_probe"));
  }

  private void upgradeAndRunTransaction(Work work) throws SQLException {
    if (!hasAdditions) {
      // In a transaction of their own, so that they are made even if the work does not fit.
      runTransaction(SqliteFile::createAdditions);
      hasAdditions = true;
    }
    runTransaction(work);
  }

  private void runTransaction(Work work) throws SQLException {
    try (Statement sql = connection.createStatement()) {
      sql.executeUpdate("BEGIN IMMEDIATE");
      try {
        work.run(sql);
        sql.executeUpdate("COMMIT");
      } catch (SQLException | RuntimeException | Error e) {
        rollBack(sql, e);
        throw e;
      }
    }
  }

  private static void rollBack(Statement sql, Throwable failure) {
    try {
      sql.executeUpdate("ROLLBACK");
    } catch (SQLException e) {
      // After some failures, a full disk among them, SQLite has already rolled back.
      failure.addSuppressed(e);
    }
  }

  @Override
  public void close() throws SQLException {
    connection.close();
  }
}

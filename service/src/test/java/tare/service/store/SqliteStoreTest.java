package tare.service.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static tare.service.store.Documents.all;
import static tare.service.store.Documents.named;
import static tare.service.store.Documents.save;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.util.FileSystemUtils;
import tare.service.startup.StartRefusedException;

class SqliteStoreTest extends StoreContract {
  private static final int LIMIT = 8 << 20;

  private Path folder;

  @Override
  void createLocation() throws IOException {
    folder = Files.createTempDirectory("tare-sqlite");
  }

  @Override
  void removeLocation() throws IOException {
    FileSystemUtils.deleteRecursively(folder);
  }

  @Override
  Store open() {
    return new DatabaseStore(SqliteDatabase.open(folder, LIMIT));
  }

  @Override
  void deleteRecipe(long id) throws SQLException {
    sql("DELETE FROM documents WHERE id = " + id);
  }

  @Override
  void requireUniqueRecipes() throws SQLException {
    sql("CREATE UNIQUE INDEX unique_message ON documents (message)");
  }

  @Override
  void forbidBadRecipes() throws SQLException {
    sql(
        "CREATE TRIGGER bad BEFORE INSERT ON documents WHEN new.message = x'"
            + HexFormat.of().formatHex(named("bad"))
            + "' BEGIN SELECT raise(ABORT, 'no'); END");
  }

  @Test
  void formatVersionOneIsReadAndWritten() throws Exception {
    save(store, "a");
    String contents =
        """
        SELECT printf('%d %d %s %d %s', application_id, user_version, collection, id, hex(message))
        FROM pragma_application_id, pragma_user_version, documents\
        """;
    assertThat(sql(contents))
        .containsExactly("1415672421 1 recipes 1 11000000026E616D650002000000610000");

    store.close();
    Files.delete(folder.resolve("tare.db"));
    sql("PRAGMA application_id = 1415672421");
    sql("PRAGMA user_version = 1");
    sql(
        """
        CREATE TABLE documents (collection TEXT NOT NULL, id INTEGER NOT NULL,
          message BLOB NOT NULL, PRIMARY KEY (collection, id)) STRICT\
        """);
    sql("INSERT INTO documents VALUES ('recipes', 1, x'11000000026E616D650002000000610000')");
    store = open();
    assertThat(save(store, "b")).isEqualTo(2);
    assertThat(all(store)).map(Documents::nameOf).containsExactly("a", "b");
  }

  @Test
  void everyCommitIsSyncedToTheLog() throws SQLException {
    store.close();
    try (DataFolder claimed = DataFolder.claim(folder);
        Connection writer = new SqliteFile(claimed, false).connectWriter()) {
      assertThat(sql(writer, "PRAGMA journal_mode")).containsExactly("wal");
      assertThat(sql(writer, "PRAGMA synchronous")).as("FULL").containsExactly("2");
    }
  }

  @Test
  void savesAndPagesSeekInTheIndexAndNeverScanOrSort() throws SQLException {
    assertThat(sql("EXPLAIN QUERY PLAN " + SqliteDatabase.READ.replace("?", "1")))
        .singleElement()
        .asString()
        .matches("SEARCH documents USING INDEX \\w+ \\(collection=\\? AND id>\\? AND id<\\?\\)");
    assertThat(sql("EXPLAIN " + SqliteWriter.LAST_ID.replace("?", "1"), "opcode"))
        .as("starts at the collection's end, and leaves the loop after one row")
        .containsSubsequence("SeekLE", "AggStep", "Goto", "Prev");
  }

  @Test
  void aFullDiskStopsSavesWholeButNotReads() throws SQLException {
    store.close();
    DataFolder claimed = DataFolder.claim(folder);
    Connection writer = new SqliteFile(claimed, false).connectWriter();
    sql(writer, "PRAGMA max_page_count = 20");
    store = new DatabaseStore(new SqliteDatabase(new SqliteFile(claimed, false), writer, LIMIT));
    save(store, "before");
    List<byte[]> documents = List.of(named("lost"), Documents.ofSize(1 << 20));

    assertThatThrownBy(() -> store.append("recipes", documents, null))
        .isInstanceOf(StoreUnavailableException.class)
        .hasMessageContaining("full");
    assertThat(all(store)).map(Documents::nameOf).containsExactly("before");

    sql(writer, "PRAGMA max_page_count = 2000");
    assertThat(store.append("recipes", documents, null)).containsExactly(2, 3);
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "An open file cannot be deleted there")
  void savesStopWhenTheFileIsDeleted() throws IOException {
    Files.delete(folder.resolve("tare.db"));
    await()
        .untilAsserted(() ->
            assertThatThrownBy(() -> save(store, "a"))
                .isInstanceOf(StoreUnavailableException.class)
                .hasMessageContaining("gone"));
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "No name there may hold a '?'")
  void theFolderMayHaveAnyName() {
    // Through a URI, since Java cannot take such a name from a String in the C locale.
    Path awkward =
        Path.of(URI.create(folder.toUri() + "a%20b%3Fmode=memory%23%25/%C3%A9%E6%97%A5"));
    try (Store first = new DatabaseStore(SqliteDatabase.open(awkward, LIMIT))) {
      save(first, "a");
      assertThat(all(first)).hasSize(1);
    }
    assertThat(awkward.resolve("tare.db")).isNotEmptyFile();
  }

  @Test
  void aFolderInUseIsRefused() {
    assertRefused(folder, "in use by another service");
    assertThat(save(store, "a")).isEqualTo(1);
  }

  @Test
  void aFileIsNoFolder() throws IOException {
    Path file = Files.writeString(folder.resolve("file"), "text");
    assertRefused(file, "is a file");
    assertRefused(file.resolve("below"), "");
  }

  @ParameterizedTest
  @CsvSource({
    "PRAGMA user_version = 2, has stored format version 2",
    "PRAGMA application_id = 0, is not Tare's database"
  })
  void anotherKindOfDatabaseIsRefusedAndLeftAlone(String change, String fault) throws Exception {
    store.close();
    sql("PRAGMA journal_mode = DELETE");
    sql(change);
    byte[] before = Files.readAllBytes(folder.resolve("tare.db"));
    assertRefused(folder, fault);
    assertThat(folder.resolve("tare.db")).hasBinaryContent(before);
  }

  @Test
  void aFileThatIsNoDatabaseIsRefusedAndLeftAlone() throws IOException {
    store.close();
    Path file = Files.writeString(folder.resolve("tare.db"), "Buy flour.");
    assertRefused(folder, "is not Tare's database");
    assertThat(file).hasContent("Buy flour.");
  }

  private static void assertRefused(Path path, String fault) {
    assertThatThrownBy(() -> SqliteDatabase.open(path, LIMIT))
        .isInstanceOf(StartRefusedException.class)
        .hasMessageContainingAll(path.toString(), fault, "--tare.data-dir");
  }

  private List<String> sql(String text) throws SQLException {
    return sql(text, null);
  }

  private List<String> sql(String text, String column) throws SQLException {
    try (Connection own = DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("tare.db"))) {
      return sql(own, text, column);
    }
  }

  private static List<String> sql(Connection connection, String text) throws SQLException {
    return sql(connection, text, null);
  }

  /** Returns one column of the result: the last, unless one is named. */
  private static List<String> sql(Connection connection, String text, String column)
      throws SQLException {
    List<String> values = new ArrayList<>();
    try (Statement statement = connection.createStatement()) {
      if (statement.execute(text)) {
        ResultSet rows = statement.getResultSet();
        int index = column == null ? rows.getMetaData().getColumnCount() : rows.findColumn(column);
        while (rows.next()) {
          values.add(rows.getString(index));
        }
      }
    }
    return values;
  }
}

package tare.service.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static tare.service.store.Documents.save;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.read.ListAppender;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.slf4j.LoggerFactory;

/** Shared commits and outages, on a SQLite whose commits can be held back or made to fail. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class DatabaseStoreTest {
  private final Logger logger = (Logger) LoggerFactory.getLogger(Availability.class);
  private final ListAppender<ILoggingEvent> log = new ListAppender<>();
  private final List<Integer> commits = new CopyOnWriteArrayList<>();
  private final CompletableFuture<Void> gate = new CompletableFuture<>();
  private volatile RuntimeException insertFailure;
  private volatile Error errorAfterSend;
  private volatile boolean away;
  private volatile Duration commitTimeout = Duration.ofMinutes(1);
  private Store store;

  @BeforeEach
  void open(@TempDir Path folder) {
    log.start();
    logger.addAppender(log);
    store = new DatabaseStore(new Gated(SqliteDatabase.open(folder, 8 << 20)));
  }

  @AfterEach
  void close() {
    gate.complete(null);
    store.close();
    logger.detachAppender(log);
  }

  @Test
  void appendsThatWaitShareCommitsOfBoundedSize() {
    var calls = queueBehindACommit(10, Documents.ofSize(GroupCommit.BATCH_BYTES / 4));
    gate.complete(null);
    assertThat(Callers.results(calls)).doesNotHaveDuplicates();
    assertThat(commits).containsExactly(1, 4, 4, 2);
  }

  @Test
  void anOutageReleasesTheQueueAndIsLoggedOnce() {
    var calls = queueBehindACommit(20, Documents.named("a"));
    away = true;
    for (var call : calls.subList(1, calls.size())) {
      assertThatThrownBy(call::join).hasCauseInstanceOf(StoreUnavailableException.class);
    }
    assertThat(calls.getFirst()).as("the save in flight, before its timeout").isNotDone();
    commitTimeout = Duration.ZERO;
    assertThatThrownBy(calls.getFirst()::join).hasCauseInstanceOf(UnknownOutcomeException.class);
    assertThatThrownBy(() -> save(store, "a")).hasMessage("Away.");

    gate.complete(null);
    away = false;
    await().ignoreException(StoreUnavailableException.class).untilAsserted(store::checkHealth);
    assertThat(save(store, "a")).as("only the save in flight was stored").isEqualTo(2);
    assertOneOutageLogged("Away.");
  }

  @Test
  void failingSavesAreOneOutage() {
    gate.complete(null);
    insertFailure = new StoreUnavailableException("Full.", null);
    for (int i = 0; i < 3; i++) {
      assertThatThrownBy(() -> save(store, "a")).hasMessage("Full.");
      assertThatThrownBy(store::checkHealth).hasMessage("Full.");
      assertThat(Documents.all(store)).isEmpty();
    }
    insertFailure = null;
    assertThat(save(store, "a")).isEqualTo(1);
    assertOneOutageLogged("Full.");
  }

  @Test
  void theWriterOutlivesABug() {
    gate.complete(null);
    insertFailure = new IllegalStateException();
    assertThatThrownBy(() -> save(store, "a")).isSameAs(insertFailure);
    insertFailure = null;
    assertThat(save(store, "a")).isEqualTo(1);
  }

  @Test
  void errorAfterTheCommitWasSentIsAnUnknownOutcome() {
    gate.complete(null);
    errorAfterSend = new OutOfMemoryError();
    assertThatThrownBy(() -> save(store, "a"))
        .isInstanceOf(UnknownOutcomeException.class)
        .hasMessageContaining("OutOfMemoryError");
  }

  private void assertOneOutageLogged(String reason) {
    assertThat(log.list)
        .map(ILoggingEvent::getFormattedMessage)
        .satisfiesExactly(
            outage -> assertThat(outage).contains("is unavailable").endsWith(reason),
            recovery -> assertThat(recovery).contains("available again"));
  }

  private List<CompletableFuture<Long>> queueBehindACommit(int count, byte[] document) {
    var calls = new ArrayList<>(Callers.start(1, i -> save(store, "first")));
    await().until(() -> commits.size() == 1);
    List<Thread> callers = new CopyOnWriteArrayList<>();
    calls.addAll(
        Callers.start(
            count,
            i -> {
              callers.add(Thread.currentThread());
              return store.append("recipes", List.of(document), null)[0];
            }));
    await()
        .until(
            () -> callers.stream().filter(c -> c.getState() == Thread.State.WAITING).count(),
            waiting -> waiting == count);
    return calls;
  }

  private final class Gated implements Database {
    private final Database real;

    Gated(Database real) {
      this.real = real;
    }

    @Override
    public void insert(String collection, List<Append> appends) {
      commits.add(appends.size());
      gate.join();
      throwInsertFailure();
      if (errorAfterSend != null) {
        appends.forEach(append -> append.setPossiblyStored(true));
        throw errorAfterSend;
      }
      real.insert(collection, appends);
    }

    @Override
    public void probeWrite(int byteCount) {
      throwInsertFailure();
    }

    private void throwInsertFailure() {
      if (insertFailure != null) {
        throw insertFailure;
      }
    }

    @Override
    public List<String> listCollections(String prefix) {
      return real.listCollections(prefix);
    }

    @Override
    public Duration getCommitTimeout() {
      return commitTimeout;
    }

    @Override
    public List<Stored> read(String collection, long first, long last, int limit, int loadBytes) {
      return real.read(collection, first, last, limit, loadBytes);
    }

    @Override
    public int maxDocumentBytes() {
      return real.maxDocumentBytes();
    }

    @Override
    public void ping() {
      if (away) {
        throw new StoreUnavailableException("Away.", null);
      }
    }

    @Override
    public String location() {
      return real.location();
    }

    @Override
    public void close() {
      real.close();
    }
  }
}

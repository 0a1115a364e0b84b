package tare.service.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static tare.service.store.Documents.all;
import static tare.service.store.Documents.save;

import java.time.Duration;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import tare.testing.Mongod;

class MongoOutageTest {
  @Test
  @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void aFrozenServerReleasesEveryCallerAndIsUsedAgainOnceItThaws() throws Exception {
    try (Mongod mongod = Mongod.start();
        Store store = TestStores.openMongo(mongod.uri() + "/?timeoutMS=4000")) {
      // More than a socket's buffers hold, so that the writer blocks where no timeout reaches.
      List<byte[]> large = List.of(Documents.ofSize(store.maxDocumentBytes()));
      store.append("large", large, null);
      save(store, "before");
      store.append("large", large, null);
      mongod.freeze();

      var blocked = Callers.start(1, i -> store.append("large", large, null));
      var calls = Callers.<Object>start(400, i -> i % 2 == 0 ? save(store, "x") : all(store));
      for (var call : Stream.concat(blocked.stream(), calls.stream()).toList()) {
        assertThatThrownBy(call::join)
            .cause()
            .isInstanceOfAny(StoreUnavailableException.class, UnknownOutcomeException.class);
      }
      await()
          .atMost(Duration.ofMinutes(1))
          .untilAsserted(() ->
              assertThatThrownBy(() -> all(store))
                  .as("rejected without asking the driver")
                  .hasMessage("MongoDB does not answer.")
                  .hasNoCause());

      mongod.thaw();
      long last =
          await()
              .atMost(Duration.ofMinutes(1))
              .ignoreExceptionsMatching(error ->
                  error instanceof StoreUnavailableException
                      || error instanceof UnknownOutcomeException)
              .until(() -> save(store, "after"), id -> true);
      assertThat(all(store))
          .map(Stored::id)
          .isEqualTo(LongStream.rangeClosed(1, last).boxed().toList());
    }
  }
}

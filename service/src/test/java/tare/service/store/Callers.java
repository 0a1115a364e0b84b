package tare.service.store;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Calls made at the same time, each on a thread of its own. */
final class Callers {
  private Callers() {}

  static <T> List<CompletableFuture<T>> start(int count, IntFunction<T> call) {
    return IntStream.range(0, count)
        .mapToObj(i -> CompletableFuture.supplyAsync(() -> call.apply(i), Callers::onNewThread))
        .toList();
  }

  static <T> List<T> results(List<CompletableFuture<T>> calls) {
    return calls.stream().map(CompletableFuture::join).toList();
  }

  private static void onNewThread(Runnable work) {
    Thread thread = new Thread(work);
    thread.setDaemon(true);
    thread.start();
  }
}

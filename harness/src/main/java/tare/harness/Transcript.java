package tare.harness;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Gathers a process's output as it comes, so that the process never blocks on a full pipe. */
final class Transcript {
  /** A service that logs each of a million failed requests must not fill our heap. */
  private static final int MOST_CHARACTERS = 4_000_000;

  private final StringBuilder text = new StringBuilder();
  private final CountDownLatch matchedOrEnded = new CountDownLatch(1);
  private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
  private volatile @Nullable MatchResult match;

  Transcript(BufferedReader output, Pattern awaited) {
    Thread reader = new Thread(() -> read(output, awaited), "service-output");
    reader.setDaemon(true);
    reader.start();
  }

  /** Null if the output ends, or the time passes, before a line holds the awaited pattern. */
  @Nullable MatchResult awaitMatch(int seconds) throws InterruptedException {
    return matchedOrEnded.await(seconds, SECONDS) ? match : null;
  }

  void awaitEnd() {
    ended.join();
  }

  synchronized String text() {
    return text.toString();
  }

  private synchronized void append(String line) {
    if (text.length() < MOST_CHARACTERS) {
      text.append(line).append('\n');
    }
  }

  private void read(BufferedReader output, Pattern awaited) {
    try (output) {
      for (String line = output.readLine(); line != null; line = output.readLine()) {
        append(line);
        Matcher matcher = awaited.matcher(line);
        if (match == null && matcher.find()) {
          match = matcher.toMatchResult();
          matchedOrEnded.countDown();
        }
      }
    } catch (IOException e) {
      append("(The rest could not be read: " + e.getMessage() + ")");
    } finally {
      matchedOrEnded.countDown();
      ended.complete(true);
    }
  }
}

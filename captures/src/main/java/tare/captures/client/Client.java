package tare.captures.client;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.IOException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;

/** One connection to the service, on which calls are made one after another. */
interface Client extends AutoCloseable {
  int SECONDS_TO_ANSWER = 60;

  /** An exchange's bodies, as the codecs wrote them. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Bodies(byte[] request, byte[] response) {}

  /** Throws unless the service answers with success. */
  Bodies call(Call call) throws IOException, InterruptedException;

  @Override
  void close();

  static <T> T await(Future<T> answer) throws IOException, InterruptedException {
    try {
      return answer.get(SECONDS_TO_ANSWER, SECONDS);
    } catch (ExecutionException e) {
      throw new IOException("A call to the service failed: " + e.getCause(), e);
    } catch (TimeoutException e) {
      throw new IOException("The service did not answer in " + SECONDS_TO_ANSWER + " s.", e);
    }
  }
}

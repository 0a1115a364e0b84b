package tare.service.grpc;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import tare.codecs.catalog.Format;
import tare.codecs.runtime.call.Range;
import tare.service.admission.Admission;
import tare.service.collection.Finder;
import tare.service.collection.Window;
import tare.service.store.Stored;

/** Streams a window of a collection, reading from the store no faster than the client reads. */
final class GetMany extends SingleRequest {
  /** Small, because a slow client holds it. */
  private static final int RUN_BYTES = 256 * 1024;

  private final Finder<?> finder;
  private final Format format;
  private final Function<byte[], Range> readRange;
  private final Deque<Stored> loaded = new ArrayDeque<>();
  private long loadedBytes;
  private boolean started;

  /** What is still to be loaded, or null at the end. */
  private @Nullable Window rest;

  GetMany(Finder<?> finder, Format format, Function<byte[], Range> readRange) {
    this.finder = finder;
    this.format = format;
    this.readRange = readRange;
  }

  @Override
  void answer(Call call, byte[] request) {
    rest = Window.ofStream(readRange.apply(request));
    started = true;
    ready(call);
  }

  @Override
  public void ready(Call call) {
    while (started && call.isReady()) {
      // Being ready, the transport has let go of the last message.
      call.lease().keep(loadedBytes);
      Stored next = loaded.poll();
      if (next != null) {
        loadedBytes -= next.size();
        byte[] message = finder.encode(next, format, UnaryOperator.identity(), call.lease());
        call.lease().keep(loadedBytes + message.length);
        call.send(message);
      } else if (rest != null) {
        load(rest, call.lease());
      } else {
        call.finish();
      }
    }
  }

  private void load(Window window, Admission.Lease lease) {
    Finder.Run run = finder.run(window, RUN_BYTES, lease);
    loaded.addAll(run.documents());
    loadedBytes = run.bytes();
    Long offset = run.nextOffset();
    int left = window.limit() - loaded.size();
    rest = offset == null || left == 0 ? null : new Window(offset, left);
  }
}

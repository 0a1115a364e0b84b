package tare.gatling;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.stream.Stream;
import tare.api.MediaTypes;
import tare.api.Resource;
import tare.codecs.catalog.Contender;
import tare.codecs.catalog.Format;
import tare.model.event.Event;

/**
 * A service with known faults. Validate is slow in JSON, stalls once in Protocol Buffers, and fails
 * now and then in FlatBuffers. In FlatBuffers, saves are lost, and gets go wrong once they have
 * been right.
 */
final class StandIn implements AutoCloseable {
  static final int DELAY_MILLIS = 100;
  static final int STALL_MILLIS = 700;

  private static final int STALLING_REQUEST = 50;
  private static final String PATH = Resource.EVENTS.path();

  final Set<Integer> bodiesSeen = ConcurrentHashMap.newKeySet();

  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final HttpServer server =
      HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 1_000);
  private final List<Event> stored = new CopyOnWriteArrayList<>();
  private final Map<String, Integer> counts = new ConcurrentHashMap<>();
  private final ReadWriteLock stall = new ReentrantReadWriteLock();

  StandIn() throws IOException {
    server.setExecutor(threads);
    server.createContext("/schemas/", exchange -> reply(exchange, 200));
    server.createContext(PATH + "/validate", this::validate);
    server.createContext(PATH + "/", this::get);
    server.createContext(PATH, this::save);
    server.start();
  }

  String url() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  private void validate(HttpExchange exchange) throws IOException {
    bodiesSeen.add(Arrays.hashCode(exchange.getRequestBody().readAllBytes()));
    Format format = format(exchange, "Content-Type");
    int count = counts.merge("validate " + format, 1, Integer::sum);
    boolean stalls = format == Format.PROTOBUF && count == STALLING_REQUEST;
    var lock = stalls ? stall.writeLock() : stall.readLock();
    lock.lock();
    try {
      Thread.sleep(stalls ? STALL_MILLIS : format == Format.JSON ? DELAY_MILLIS : 0);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      lock.unlock();
    }
    reply(exchange, format == Format.FLATBUFFERS && count % 50 == 0 ? 500 : 204);
  }

  private synchronized void save(HttpExchange exchange) throws IOException {
    Format format = format(exchange, "Content-Type");
    var event =
        Resource.EVENTS
            .codec(format, Contender.Kind.DIRECT)
            .decode(exchange.getRequestBody().readAllBytes());
    if (format != Format.FLATBUFFERS) {
      stored.add(event);
    }
    exchange.getResponseHeaders().set("Location", PATH + "/" + stored.size());
    reply(exchange, 201);
  }

  private void get(HttpExchange exchange) throws IOException {
    int id = Integer.parseInt(exchange.getRequestURI().getPath().substring(PATH.length() + 1));
    if (id > stored.size()) {
      reply(exchange, 404);
      return;
    }
    Format format = format(exchange, "Accept");
    boolean wrong = format == Format.FLATBUFFERS && counts.merge("get " + id, 1, Integer::sum) > 1;
    byte[] body =
        Resource.EVENTS.codec(format, Contender.Kind.DIRECT).encode(stored.get(wrong ? 0 : id - 1));
    try (exchange) {
      exchange.getResponseHeaders().set("Content-Type", MediaTypes.of(format));
      exchange.sendResponseHeaders(200, body.length);
      exchange.getResponseBody().write(body);
    }
  }

  private static Format format(HttpExchange exchange, String header) {
    return Stream.of(Format.values())
        .filter(each -> MediaTypes.of(each).equals(exchange.getRequestHeaders().getFirst(header)))
        .findFirst()
        .orElseThrow();
  }

  private static void reply(HttpExchange exchange, int status) throws IOException {
    try (exchange) {
      exchange.sendResponseHeaders(status, -1);
    }
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdownNow();
  }
}

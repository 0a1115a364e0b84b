package tare.gatling.traffic;

import java.io.IOException;
import java.net.URI;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import tare.api.CallCodecs;
import tare.codecs.catalog.Compression;
import tare.codecs.runtime.call.Id;
import tare.codecs.runtime.call.Range;
import tare.gatling.plan.Case;
import tare.gatling.plan.Messages;
import tare.report.latency.LoadCase.Operation;
import tare.report.latency.LoadCase.Transport;

/** Makes a case's requests. They are written once, over workload, operation and format. */
public final class Calls {
  public static final String FLOOR_PATH = "/measuring/floor";

  private final Case subject;
  private final Messages<?> messages;
  private final URI baseUrl;

  public Calls(Case subject, Messages<?> messages, URI baseUrl) {
    this.subject = subject;
    this.messages = messages;
    this.baseUrl = baseUrl;
  }

  /** For validate, save and the floor. */
  public List<Call> sending() {
    String collection = messages.resource().path();
    String path =
        switch (subject.operation()) {
          case FLOOR -> FLOOR_PATH;
          case SAVE -> collection;
          default -> messages.resource().getPeekPath();
        };
    Predicate<List<byte[]>> check =
        http() ? replies -> replies.get(0).length == 0 : acknowledgement();
    return batches(messages.encoded(subject.format()).stream().map(this::compressed).toList())
        .stream()
        .map(bodies -> new Call(http() ? baseUrl + path : "", bodies, check))
        .toList();
  }

  /** For get and page. */
  public List<Call> reading(Stocked<?> store) throws IOException, InterruptedException {
    List<List<Stocked.Reading>> requests =
        subject.operation() == Operation.PAGE
            ? store.pages(subject.format(), subject.messages()).stream().map(List::of).toList()
            : store.runs(subject.format(), subject.messages());
    return requests.stream()
        .map(wanted ->
            http()
                ? new Call(baseUrl + wanted.get(0).path(), List.of(), exactly(wanted))
                : new Call(
                    "", List.of(compressed(question(wanted.get(0).offset()))), exactly(wanted)))
        .toList();
  }

  private byte[] question(long offset) {
    CallCodecs codecs = CallCodecs.of(subject.format());
    return subject.batched()
        ? codecs.range().encode(new Range(subject.messages(), offset))
        : codecs.id().encode(new Id(Long.toString(offset + 1)));
  }

  private static Predicate<List<byte[]>> exactly(List<Stocked.Reading> wanted) {
    Object[] expected = wanted.stream().map(Stocked.Reading::reply).toArray();
    return replies -> Arrays.deepEquals(expected, replies.toArray());
  }

  /** gRPC says in small messages what HTTP says in its status and Location. */
  private Predicate<List<byte[]>> acknowledgement() {
    CallCodecs codecs = CallCodecs.of(subject.format());
    int count = subject.messages();
    if (!subject.saves()) {
      return replies ->
          replies.size() == count
              && replies.stream()
                  .allMatch(reply -> codecs.faults().decode(reply).faults().isEmpty());
    }
    return replies ->
        replies.size() == 1
            && (!subject.batched()
                ? !codecs.id().decode(replies.get(0)).id().isEmpty()
                : codecs.ids().decode(replies.get(0)).ids().size() == count);
  }

  private List<List<byte[]>> batches(List<byte[]> all) {
    int size = subject.messages();
    return IntStream.range(0, all.size() / size)
        .mapToObj(i -> all.subList(i * size, (i + 1) * size))
        .toList();
  }

  private byte[] compressed(byte[] body) {
    Compression compression = subject.compression();
    return compression == null ? body : compression.compress(body);
  }

  private boolean http() {
    return subject.transport() == Transport.HTTP;
  }
}

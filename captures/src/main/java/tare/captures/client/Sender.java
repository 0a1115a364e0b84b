package tare.captures.client;

import io.netty.channel.EventLoopGroup;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tare.api.Resource;
import tare.codecs.catalog.Compression;
import tare.codecs.catalog.Contender;
import tare.codecs.catalog.Difference;
import tare.codecs.runtime.Codec;
import tare.codecs.runtime.Page;
import tare.harness.ServiceClient;
import tare.harness.ServiceProcess;
import tare.report.wire.WireCase;

/** Sends one workload's cases in one format, and checks every answer. */
public final class Sender<T> {
  private final Samples<T> samples;
  private final Contender contender;
  private final ServiceProcess service;
  private final EventLoopGroup threads;
  private final Resource<T> resource;
  private final Codec<T> codec;
  private final Codec<Page<T>> pageCodec;
  private final List<String> ids;

  /** Stores the samples, so that there is something to get. */
  public Sender(
      Samples<T> samples, Contender contender, ServiceProcess service, EventLoopGroup threads)
      throws IOException, InterruptedException {
    this.samples = samples;
    this.contender = contender;
    this.service = service;
    this.threads = threads;
    resource = Resource.of(samples.workload());
    codec = resource.codec(contender.format(), contender.kind());
    pageCodec = resource.pageCodec(contender.format(), contender.kind());
    ids = new ServiceClient(service.baseUrl()).seed(resource, samples.messages());
  }

  /** A service that is still loading its classes answers late, and TCP then sends extra ACKs. */
  public void warmUp(WireCase subject) throws IOException, InterruptedException {
    converse(subject, 0, 0);
  }

  /**
   * Returns what each connection carried. The measured messages are the same either way: a reused
   * connection has one more before them and one more behind.
   */
  public List<List<Sent>> send(WireCase subject) throws IOException, InterruptedException {
    if (subject.reused()) {
      return List.of(converse(subject, 0, samples.exchanges() + 1));
    }
    List<List<Sent>> connections = new ArrayList<>();
    for (int index = 1; index <= samples.exchanges(); index++) {
      connections.add(converse(subject, index, index));
    }
    return List.copyOf(connections);
  }

  private List<Sent> converse(WireCase subject, int first, int last)
      throws IOException, InterruptedException {
    List<Client.Bodies> exchanges = new ArrayList<>();
    List<Call> calls = new ArrayList<>();
    for (int index = first; index <= last; index++) {
      calls.add(call(subject, index));
    }
    try (Client client = connect(subject)) {
      for (Call call : calls) {
        exchanges.add(client.call(call));
      }
    }
    for (int index = first; index <= last; index++) {
      Optional<String> fault = fault(subject, index, exchanges.get(index - first).response());
      if (fault.isPresent()) {
        throw new IOException(
            "The service gave another message back for %s. %s"
                .formatted(subject.fileName(), fault.get()));
      }
    }
    return exchanges.stream()
        .map(bodies -> new Sent(bodies.request().length, bodies.response().length))
        .toList();
  }

  private Client connect(WireCase subject) throws IOException, InterruptedException {
    Compression compression =
        Stream.of(Compression.values())
            .filter(each -> each.label().equals(subject.compression()))
            .findFirst()
            .orElse(null);
    var manner = new Call.Manner(resource, contender.format(), compression);
    String host = service.baseUrl().getHost();
    var http = new InetSocketAddress(host, service.httpPort());
    return switch (subject.protocol()) {
      case HTTP1 -> new HttpCaller(threads, http, manner, false);
      case HTTP2 -> new HttpCaller(threads, http, manner, true);
      case GRPC -> new GrpcCaller(new InetSocketAddress(host, service.grpcPort()), manner);
    };
  }

  private Call call(WireCase subject, int index) {
    return switch (subject.operation()) {
      case SAVE -> new Call.Save(codec.encode(samples.messages().get(index)));
      case GET -> new Call.Get(ids.get(index));
      // Ids count from 1, in the order of the pages.
      case PAGE -> new Call.GetPage(samples.pageSize(), Long.parseLong(ids.get(index)) - 1);
    };
  }

  private Optional<String> fault(WireCase subject, int index, byte[] response) {
    return switch (subject.operation()) {
      case SAVE -> Optional.empty();
      case GET -> Difference.between(samples.messages().get(index), codec.decode(response));
      case PAGE ->
          Difference.between(
              samples.messages().subList(index, index + samples.pageSize()),
              pageCodec.decode(response).items());
    };
  }
}

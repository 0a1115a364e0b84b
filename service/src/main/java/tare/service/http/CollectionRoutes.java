package tare.service.http;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import tare.api.RequestOptions;
import tare.codecs.catalog.Format;
import tare.service.collection.Finder;
import tare.service.collection.Intake;
import tare.service.collection.MessageCollection;
import tare.service.collection.MessageCollections;
import tare.service.collection.OptionParser;
import tare.service.collection.Window;
import tare.service.rules.FaultList;

/** The four routes of each collection. They know no format. */
@Component
final class CollectionRoutes implements Route.Source {
  private final MessageCollections collections;

  CollectionRoutes(MessageCollections collections) {
    this.collections = collections;
  }

  @Override
  public List<Route> routes() {
    return collections.all().stream().flatMap(CollectionRoutes::routes).toList();
  }

  private static Stream<Route> routes(MessageCollection<?> collection) {
    String path = collection.resource().path();
    return Stream.of(
        new Route("POST", path, exchange -> save(collection.intake(), path, exchange)),
        new Route("POST", path + "/validate", exchange -> validate(collection.intake(), exchange)),
        new Route("GET", path + "/{id}", exchange -> get(collection.finder(), exchange)),
        new Route("GET", path, exchange -> page(collection.finder(), exchange)));
  }

  private static void save(Intake<?> intake, String path, Exchange exchange) {
    String key =
        OptionParser.parseIdempotencyKey(
            exchange.getHeaderValues(RequestOptions.IDEMPOTENCY_KEY_HEADER));
    String id = intake.save(exchange.contentFormat(), exchange.body(), key, exchange.lease());
    exchange.replyCreated(path + "/" + id);
  }

  private static void validate(Intake<?> intake, Exchange exchange) {
    // First, since Tomcat would read a form's body for its parameters.
    Format format = exchange.contentFormat();
    String parameter = exchange.parameter(RequestOptions.PEEK_PARAMETER);
    boolean peek = OptionParser.parsePeek(parameter == null ? List.of() : List.of(parameter));
    FaultList faults = intake.validate(format, exchange.body(), peek, exchange.lease());
    if (!faults.isEmpty()) {
      throw faults.toProblem();
    }
    exchange.replyNoContent();
  }

  private static void get(Finder<?> finder, Exchange exchange) throws IOException {
    String id = exchange.pathVariable("id");
    exchange.replyMessage((format, compress) -> finder.get(id, format, compress, exchange.lease()));
  }

  private static void page(Finder<?> finder, Exchange exchange) throws IOException {
    Window window = Window.ofQuery(exchange.parameter("offset"), exchange.parameter("limit"));
    exchange.replyMessage(
        (format, compress) -> finder.page(window, format, compress, exchange.lease()));
  }
}

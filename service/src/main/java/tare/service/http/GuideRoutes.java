package tare.service.http;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.core.io.ClassPathResource;
import org.springframework.stereotype.Component;
import org.springframework.util.PropertyPlaceholderHelper;
import org.springframework.web.util.HtmlUtils;
import tare.api.Resource;
import tare.codecs.catalog.Format;
import tare.service.settings.Addresses;
import tare.service.settings.TareSettings;

/** The page for a person, and the schema files for a client in another language. */
@Component
final class GuideRoutes implements Route.Source {
  private static final PropertyPlaceholderHelper PLACEHOLDERS =
      new PropertyPlaceholderHelper("${", "}");

  /**
   * A host name goes into commands that people paste, so it may hold nothing that a shell reads.
   */
  private static final Pattern PLAIN_HOST = Pattern.compile("[\\w.:\\[\\]-]+");

  private final TareSettings settings;
  private final Addresses addresses;
  private final String template = text("tare/service/http/index.html");

  GuideRoutes(TareSettings settings, Addresses addresses) {
    this.settings = settings;
    this.addresses = addresses;
  }

  @Override
  public List<Route> routes() {
    return Stream.concat(
            Stream.of(new Route("GET", "/", this::index)),
            Resource.all().stream()
                .flatMap(resource -> resource.schemaFiles().stream())
                .map(GuideRoutes::schemaRoute))
        .toList();
  }

  private static Route schemaRoute(String file) {
    byte[] schema = text("tare/schemas/" + file).getBytes(StandardCharsets.UTF_8);
    return new Route(
        "GET",
        "/schemas/" + file,
        exchange -> exchange.replyDocument("text/plain;charset=UTF-8", schema));
  }

  private void index(Exchange exchange) throws IOException {
    String host = PLAIN_HOST.matcher(exchange.host()).matches() ? exchange.host() : "localhost";
    Map<String, String> values =
        Map.of(
            "http", host + ":" + exchange.port(),
            "grpc", host + ":" + addresses.grpcPort(),
            "codecs", settings.codecsName(),
            "limit", String.format(Locale.ROOT, "%,d", settings.maxMessageBytes()),
            "collections",
                Resource.all().stream().map(GuideRoutes::row).collect(Collectors.joining("\n")));
    String page = PLACEHOLDERS.replacePlaceholders(template, values::get);
    exchange.replyDocument("text/html;charset=UTF-8", page.getBytes(StandardCharsets.UTF_8));
  }

  private static String row(Resource<?> resource) {
    return "<tr><td>%s<td>%s<td><code>%s</code>"
        .formatted(
            link(resource.path(), resource.name()),
            resource.schemaFiles().stream()
                .map(file -> link("/schemas/" + file, file))
                .collect(Collectors.joining(" ")),
            HtmlUtils.htmlEscape(resource.serviceName(Format.PROTOBUF)));
  }

  private static String link(String path, String text) {
    return "<a href=\"%s\">%s</a>"
        .formatted(HtmlUtils.htmlEscape(path), HtmlUtils.htmlEscape(text));
  }

  private static String text(String resource) {
    try {
      return new ClassPathResource(resource).getContentAsString(StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

package tare.api;

import java.util.List;
import java.util.stream.Stream;
import tare.codecs.catalog.Catalog;
import tare.codecs.catalog.Contender;
import tare.codecs.catalog.Format;
import tare.codecs.catalog.Own;
import tare.codecs.catalog.Workload;
import tare.codecs.catalog.event.EventCodecs;
import tare.codecs.catalog.recipe.RecipeCodecs;
import tare.codecs.catalog.report.ReportCodecs;
import tare.codecs.catalog.wide.WideCodecs;
import tare.codecs.runtime.Codec;
import tare.codecs.runtime.Page;
import tare.codecs.stock.RootFamily;
import tare.model.event.Event;
import tare.model.recipe.Recipe;
import tare.model.report.Report;
import tare.model.wide.Wide;

/** One of the service's collections. Each call for a codec makes a new one, so keep it. */
public record Resource<T>(String name, RootFamily<T> family) {
  public static final Resource<Recipe> RECIPES = new Resource<>("recipes", new RecipeCodecs());
  public static final Resource<Report> REPORTS = new Resource<>("reports", new ReportCodecs());
  public static final Resource<Event> EVENTS = new Resource<>("events", new EventCodecs());
  public static final Resource<Wide> WIDE = new Resource<>("wide", new WideCodecs());

  /** The most stored bytes in a page. It ends sooner if any format's encoding would pass 4 MiB. */
  public static final int PAGE_BYTES = 3_000_000;

  public static List<Resource<?>> all() {
    return Stream.<Resource<?>>concat(
            Stream.of(RECIPES, REPORTS, EVENTS, WIDE),
            Own.find().stream().map(own -> new Resource<>(Own.NAME, own.family())))
        .toList();
  }

  /** The collection that holds the workload's messages. */
  @SuppressWarnings("unchecked") // The filter checks the type.
  public static <T> Resource<T> of(Workload<T> workload) {
    return (Resource<T>)
        all().stream()
            .filter(resource -> resource.family().type().equals(workload.family().type()))
            .findFirst()
            .orElseThrow(
                () -> new IllegalArgumentException("No collection holds " + workload.name() + "."));
  }

  /** The name that it is created with in the store. A user payload's differs for each schema. */
  public String storedName() {
    return name.equals(Own.NAME) ? name + "_" + Own.find().orElseThrow().schemaFingerprint() : name;
  }

  public String path() {
    return "/api/" + name;
  }

  /** The validate route, with the partial read that the measurements use. */
  public String getPeekPath() {
    return path() + "/validate?" + RequestOptions.PEEK_PARAMETER + "=true";
  }

  public Codec<T> codec(Format format, Contender.Kind kind) {
    return Catalog.contender(format, kind).factory().create(family);
  }

  /** What a client uses: the stock codec, unless the build of a payload lacks it. */
  public Codec<T> clientCodec(Format format) {
    boolean hasStock = Catalog.contender(format, Contender.Kind.STOCK).whyMissing(family).isEmpty();
    return codec(format, hasStock ? Contender.Kind.STOCK : Contender.Kind.DIRECT);
  }

  public Codec<Page<T>> pageCodec(Format format, Contender.Kind kind) {
    return Catalog.contender(format, kind).factory().create(family.pages());
  }

  /** The gRPC service's full name, as protoc or flatc gives it. */
  public String serviceName(Format format) {
    String namespace =
        switch (format) {
          case PROTOBUF -> family.protoFile().getPackage();
          case FLATBUFFERS -> family.protoFile().getPackage() + ".flat";
          case JSON -> throw CallCodecs.noJson();
        };
    return namespace + "." + family.protoFile().getServices().getFirst().getName();
  }

  /** The names of the {@code .proto} and the {@code .fbs}. */
  public List<String> schemaFiles() {
    String proto = family.protoFile().getName();
    return List.of(proto, proto.replaceFirst("\\.proto$", ".fbs"));
  }
}

package tare.codecs.catalog;

import static tare.codecs.catalog.Contender.Kind.DIRECT;
import static tare.codecs.catalog.Contender.Kind.STOCK;

import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tare.codecs.catalog.comment.CommentCodecs;
import tare.codecs.catalog.event.EventCodecs;
import tare.codecs.catalog.recipe.RecipeCodecs;
import tare.codecs.catalog.report.ReportCodecs;
import tare.codecs.catalog.visit.VisitCodecs;
import tare.codecs.catalog.wide.WideCodecs;
import tare.codecs.stock.CodecFamily;
import tare.model.comment.CommentSamples;
import tare.model.event.EventSamples;
import tare.model.recipe.Recipe;
import tare.model.recipe.RecipeSamples;
import tare.model.report.ReportSamples;
import tare.model.sample.Phrases.Script;
import tare.model.visit.VisitSamples;
import tare.model.wide.WideSamples;

/** The lists that every benchmark and report is driven by. */
public final class Catalog {
  /** The largest N of {@code recipe-N}, which is over 8 MB in every format. */
  public static final int MOST_INGREDIENTS = 128_000;

  private static final Pattern RECIPE = Pattern.compile("recipe-([1-9]\\d{0,8})");

  private static final List<Contender> CONTENDERS =
      List.of(
          new Contender("jackson", Format.JSON, STOCK, true, CodecFamily::jackson),
          new Contender("jackson-direct", Format.JSON, DIRECT, true, CodecFamily::jacksonDirect),
          new Contender("protobuf", Format.PROTOBUF, STOCK, true, CodecFamily::protobuf),
          new Contender(
              "protobuf-direct", Format.PROTOBUF, DIRECT, true, CodecFamily::protobufDirect),
          new Contender("flatbuffers", Format.FLATBUFFERS, STOCK, false, CodecFamily::flatBuffers),
          new Contender(
              "flatbuffers-direct",
              Format.FLATBUFFERS,
              DIRECT,
              true,
              CodecFamily::flatBuffersDirect));

  // Each has about a megabyte of samples: too many for the branch predictor to learn.
  private static final List<Workload<?>> WORKLOADS =
      List.of(
          recipe(2),
          recipe(50),
          recipe(2000),
          new Workload<>("report", new ReportCodecs(), 128, ReportSamples::report),
          new Workload<>("event", new EventCodecs(), 2048, EventSamples::event),
          new Workload<>("wide-16", new WideCodecs(), 2048, i -> WideSamples.withLists(16, i)),
          new Workload<>("wide-128", new WideCodecs(), 512, i -> WideSamples.withLists(128, i)),
          new Workload<>("wide-1024", new WideCodecs(), 64, i -> WideSamples.withLists(1024, i)),
          new Workload<>("wide-map-16", new WideCodecs(), 2048, i -> WideSamples.withMaps(16, i)),
          new Workload<>("wide-map-128", new WideCodecs(), 512, i -> WideSamples.withMaps(128, i)),
          new Workload<>(
              "wide-map-1024", new WideCodecs(), 64, i -> WideSamples.withMaps(1024, i)));

  private static final List<Workload<?>> EXTRA_WORKLOADS =
      List.of(
          new Workload<>(
              "text-cyrillic",
              new RecipeCodecs(),
              128,
              i -> RecipeSamples.inScript(Script.ALPHABETS, i)),
          new Workload<>(
              "text-cjk", new RecipeCodecs(), 256, i -> RecipeSamples.inScript(Script.CJK, i)),
          new Workload<>("long-strings", new RecipeCodecs(), 32, RecipeSamples::withLongStrings),
          new Workload<>("numbers", new WideCodecs(), 128, i -> WideSamples.withNumbers(1024, i)),
          new Workload<>("deep", new CommentCodecs(), 256, CommentSamples::comment),
          new Workload<>("many-fields", new VisitCodecs(), 1024, VisitSamples::visit),
          recipe(16_000));

  private Catalog() {}

  public static List<Contender> contenders() {
    return CONTENDERS;
  }

  /** The standard ones, which every level can measure. The user's own is measured only by name. */
  public static List<Workload<?>> workloads() {
    return WORKLOADS;
  }

  /** Those of {@link #workloads}, and then what they leave out, which is measured only by name. */
  public static List<Workload<?>> allWorkloads() {
    return Stream.concat(WORKLOADS.stream(), EXTRA_WORKLOADS.stream()).toList();
  }

  /** Throws {@link IllegalArgumentException}, listing the names, if there is no such codec. */
  public static Contender contender(String name) {
    return find("codec", name, CONTENDERS, Contender::name);
  }

  /** The first codec of that format and kind. */
  public static Contender contender(Format format, Contender.Kind kind) {
    return CONTENDERS.stream()
        .filter(contender -> contender.format() == format && contender.kind() == kind)
        .findFirst()
        .orElseThrow();
  }

  /** Throws {@link IllegalArgumentException}, listing the names, if there is no such workload. */
  public static Workload<?> workload(String name) {
    if (name.equals(Own.NAME)) {
      return Own.find()
          .orElseThrow(() ->
              new IllegalArgumentException("The workload own needs a build with -Dpayload=PATH."))
          .workload();
    }
    return ingredientsOf(name) > 0
        ? recipe(ingredientsOf(name))
        : find("workload", name, allWorkloads(), Workload::name);
  }

  /** The N of {@code recipe-N}, or 0 for any other workload. */
  public static int ingredientsOf(String workload) {
    Matcher recipe = RECIPE.matcher(workload);
    return recipe.matches() ? Integer.parseInt(recipe.group(1)) : 0;
  }

  private static Workload<Recipe> recipe(int ingredients) {
    if (ingredients > MOST_INGREDIENTS) {
      throw new IllegalArgumentException("The largest recipe is recipe-" + MOST_INGREDIENTS + ".");
    }
    int samples = Math.max(2, Math.min(2048, Integer.highestOneBit(16_384 / ingredients)));
    return new Workload<>(
        "recipe-" + ingredients,
        new RecipeCodecs(),
        samples,
        i -> RecipeSamples.recipe(ingredients, i));
  }

  /** Throws {@link IllegalArgumentException}, listing the names, if no entry has this one. */
  public static <E> E find(String kind, String name, List<E> entries, Function<E, String> nameOf) {
    for (E entry : entries) {
      if (nameOf.apply(entry).equals(name)) {
        return entry;
      }
    }
    String known = entries.stream().map(nameOf).collect(Collectors.joining(", "));
    throw new IllegalArgumentException(
        "There is no %s \"%s\". Choose from: %s.".formatted(kind, name, known));
  }
}

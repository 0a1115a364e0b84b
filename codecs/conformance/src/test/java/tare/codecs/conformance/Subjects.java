package tare.codecs.conformance;

import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ArbitrarySupplier;
import net.jqwik.api.Tuple;
import tare.codecs.catalog.Catalog;
import tare.codecs.conformance.generated.awkward.AwkwardCodecs;
import tare.codecs.conformance.generated.broad.BroadCodecs;
import tare.codecs.conformance.generated.containers.ContainersCodecs;
import tare.codecs.conformance.generated.foreign.ForeignCodecs;
import tare.codecs.conformance.generated.scalars.ScalarsCodecs;
import tare.codecs.conformance.generated.tree.TreeCodecs;
import tare.codecs.conformance.model.Awkward;
import tare.codecs.conformance.model.Broad;
import tare.codecs.conformance.model.Containers;
import tare.codecs.conformance.model.Foreign;
import tare.codecs.conformance.model.Scalars;
import tare.codecs.conformance.model.Tree;
import tare.codecs.stock.CodecFamily;
import tare.model.event.Event;
import tare.model.recipe.Recipe;
import tare.model.report.Report;
import tare.model.wide.Wide;

/** Everything that the codecs are tested on. */
public final class Subjects implements ArbitrarySupplier<Subject<?>> {
  public static final Subject<Scalars> SCALARS = Subject.ofRandomValues(new ScalarsCodecs());
  public static final Subject<Containers> CONTAINERS =
      Subject.ofRandomValues(new ContainersCodecs());
  public static final Subject<Tree> TREE = Subject.ofRandomValues(new TreeCodecs());
  public static final Subject<Awkward> AWKWARD = Subject.ofRandomValues(new AwkwardCodecs());
  public static final Subject<Broad> BROAD = Subject.ofRandomValues(new BroadCodecs());
  public static final Subject<Foreign> FOREIGN = Subject.ofRandomValues(new ForeignCodecs());
  public static final Subject<Recipe> RECIPE = builtIn(Recipe.class);
  public static final Subject<Report> REPORT = builtIn(Report.class);
  public static final Subject<Event> EVENT = builtIn(Event.class);
  public static final Subject<Wide> WIDE = builtIn(Wide.class);

  /** Each root type, with small random values that lean towards edge cases. */
  public static final List<Subject<?>> ROOTS =
      List.of(SCALARS, CONTAINERS, TREE, AWKWARD, BROAD, RECIPE, REPORT, EVENT, WIDE, FOREIGN);

  public static final List<Subject<?>> ROOTS_AND_PAGES =
      Stream.<Subject<?>>concat(ROOTS.stream(), ROOTS.stream().map(Subject::paged)).toList();

  /** The catalog's workloads, with the samples that are measured. */
  public static final List<Subject<?>> WORKLOADS =
      Catalog.workloads().stream().<Subject<?>>map(Subject::ofSamples).toList();

  public static List<Subject<?>> roots() {
    return ROOTS;
  }

  public static List<Subject<?>> all() {
    return Stream.concat(ROOTS_AND_PAGES.stream(), WORKLOADS.stream()).toList();
  }

  /** Feeds properties. A page adds little to its root, so most draws are roots. */
  @Override
  public Arbitrary<Subject<?>> get() {
    return Arbitraries.frequencyOf(
        Tuple.of(2, Arbitraries.of(ROOTS)), Tuple.of(1, Arbitraries.of(ROOTS_AND_PAGES)));
  }

  @SuppressWarnings("unchecked") // The filter checks the type.
  private static <T> Subject<T> builtIn(Class<T> type) {
    return Catalog.workloads().stream()
        .filter(workload -> workload.family().type() == type)
        .findFirst()
        .map(workload -> Subject.ofRandomValues((CodecFamily<T>) workload.family()))
        .orElseThrow();
  }
}

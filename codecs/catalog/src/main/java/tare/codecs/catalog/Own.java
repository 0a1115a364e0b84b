package tare.codecs.catalog;

import java.util.Collection;
import java.util.Optional;
import java.util.ServiceLoader;
import tare.codecs.stock.RootFamily;

/**
 * The user's payload, in a build that was given one.
 *
 * @param schemaFingerprint differs whenever stored messages of another build could not be read
 */
public record Own<T>(Workload<T> workload, RootFamily<T> family, String schemaFingerprint) {
  /** Of the workload, and of the service's collection. */
  public static final String NAME = "own";

  private static final Optional<Own<?>> BUILT =
      ServiceLoader.load(Source.class).findFirst().flatMap(Source::load);

  /** How the payload's module, which is built after this one, joins the catalog. */
  public interface Source {
    Optional<Own<?>> load();
  }

  public static Optional<Own<?>> find() {
    return BUILT;
  }

  /** Why the codec cannot take part if these workloads are measured, with the remedy. */
  public static Optional<String> whyMissing(Contender contender, Collection<String> workloads) {
    return BUILT
        .filter(own -> workloads.contains(NAME))
        .flatMap(own -> contender.whyMissing(own.family()));
  }
}

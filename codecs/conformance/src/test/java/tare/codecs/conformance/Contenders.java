package tare.codecs.conformance;

import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import tare.codecs.catalog.Catalog;
import tare.codecs.catalog.Contender;

/** The catalog's codecs, as arguments for parameterized tests. */
public final class Contenders {
  public static final String ALL = "tare.codecs.conformance.Contenders#all";
  public static final String DIRECT = "tare.codecs.conformance.Contenders#direct";

  private Contenders() {}

  public static Stream<Named<Contender>> all() {
    return Catalog.contenders().stream().map(contender -> Named.of(contender.name(), contender));
  }

  public static Stream<Named<Contender>> direct() {
    return all().filter(named -> named.getPayload().kind() == Contender.Kind.DIRECT);
  }
}

package tare.codecs.generator.schema;

import java.util.List;

/** Gives one enum's constants names that are legal in every schema language. */
public final class ConstantNames {
  // flatc adds MIN and MAX to a C++ enum.
  private final NameScope scope = new NameScope(List.of(Enumeration.UNSPECIFIED, "MIN", "MAX"));

  public String claim(String wanted) {
    return scope.claim(Words.constant(Words.startingWithLetter(wanted, "value")), "_CONSTANT");
  }
}

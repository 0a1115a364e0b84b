package tare.codecs.runtime.json;

import java.util.List;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.sym.PropertyNameMatcher;
import tools.jackson.core.util.Named;

/**
 * jackson-core's factory, which also shows the size of its symbol tables, and takes the empty key.
 */
public class KeyCountingFactory extends JsonFactory implements KeyMemory {
  private static final long serialVersionUID = 1;
  private static final Named NEVER_A_KEY = Named.fromString("\uFFFF(no key)");

  KeyCountingFactory(JsonFactory settings) {
    super(settings);
  }

  @Override
  public final int rememberedKeys() {
    return _byteSymbolCanonicalizer.size() + _rootCharSymbols.size();
  }

  /**
   * Jackson's matcher fails on the empty name, so that name is left for the reader to recognize.
   */
  @Override
  public final PropertyNameMatcher constructNameMatcher(List<Named> names, boolean interned) {
    return super.constructNameMatcher(
        names.stream()
            .map(name -> name != null && name.getName().isEmpty() ? NEVER_A_KEY : name)
            .toList(),
        interned);
  }
}

package tare.codecs.runtime;

/** The limit on depth. Each record, list and map of a value is a level, and the root is 1. */
public final class Nesting {
  public static final int MAX_LEVELS = 64;

  /** A page and its list of items, which do not count. */
  public static final int PAGE_LEVELS = 2;

  /**
   * How deep messages or tables may go below the root on the wire, where wrappers count too. It
   * protects the stack until the value's own levels can be counted. This is protobuf-java's limit,
   * and only a schema whose wrappers need more gets more.
   */
  public static final int USUAL_WIRE_DEPTH = 100;

  private Nesting() {}

  public static void check(int level) {
    if (level > MAX_LEVELS) {
      throw tooDeep();
    }
  }

  /** Returns the wire depth one step further in. */
  public static int descend(int wireDepth, int limit) {
    if (wireDepth > limit) {
      throw tooDeep();
    }
    return wireDepth + 1;
  }

  /** The same for FlatBuffers, where a level is never more than one table. */
  public static int descend(int wireDepth) {
    return descend(wireDepth, USUAL_WIRE_DEPTH);
  }

  private static Refusal tooDeep() {
    return new Refusal("nested too deeply: the limit is " + MAX_LEVELS + " levels");
  }
}

package tare.codecs.runtime.bytes;

/** Finds the strings that the JDK stores in a byte a character. */
final class Latin1 {
  /** Not final, or the JIT would fold the lessons away. */
  @SuppressWarnings("FieldCanBeFinal")
  private static String wideText = "\uD83D\uDEB2";

  /** Threads may race here, which only makes the lessons last longer. */
  private static int lessonsLeft = 1 << 24;

  private Latin1() {}

  /**
   * Whether every character fits in a byte. The JIT can drop the loop for such strings, but only if
   * it has seen the other kind either never or often, and it counts across the whole JVM. So this
   * reads through a method that few others use, and at first shows it the other kind.
   */
  static boolean holds(String text, int length) {
    if (lessonsLeft > 0) {
      teach(length);
    }
    for (int i = 0; i < length; i++) {
      if (text.codePointAt(i) > 0xFF) {
        return false;
      }
    }
    return true;
  }

  private static void teach(int lessons) {
    lessonsLeft = Math.max(lessonsLeft, 0) - lessons;
    for (int i = 0; i < lessons; i++) {
      var _ = wideText.codePointAt(0);
    }
  }
}

package tare.runner.kept;

import java.nio.file.Path;

/** What the user calls a run. Only its letters and digits reach a folder's name. */
public record Label(String text) {
  private static final int LONGEST = 50;

  /** Throws {@link IllegalArgumentException}, saying why, if no folder can be named after it. */
  public Label {
    if (text.length() > LONGEST || slug(text).isEmpty()) {
      throw new IllegalArgumentException(
          "-Dlabel needs a letter or a digit, and at most " + LONGEST + " characters.");
    }
    // Refuses letters that this system's file names cannot hold.
    var _ = Path.of(slug(text));
  }

  String slug() {
    return slug(text);
  }

  static String slug(String text) {
    return text.replaceAll("[^\\p{L}\\p{M}\\p{N}._]+", "-")
        .replaceAll("\\.{2,}", "-")
        .replaceAll("^[-._]+|[-._]+$", "");
  }
}

package tare.codecs.generator.schema;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Respells any text as ASCII words, in forms that protoc and flatc turn into the same Java names.
 */
public final class Words {
  private static final Pattern BOUNDARY =
      Pattern.compile(
          "[^A-Za-z0-9]+|(?<=[a-z])(?=[A-Z])|(?<=[0-9])(?=[A-Za-z])|(?<=[A-Z])(?=[A-Z][a-z])");

  private Words() {}

  private static Stream<String> of(String text) {
    String unaccented = Normalizer.normalize(text, Normalizer.Form.NFD).replaceAll("\\p{M}", "");
    return BOUNDARY
        .splitAsStream(unaccented)
        .filter(word -> !word.isEmpty())
        .map(word -> word.toLowerCase(Locale.ROOT));
  }

  public static String snake(String text) {
    return of(text).collect(Collectors.joining("_"));
  }

  public static String constant(String text) {
    return snake(text).toUpperCase(Locale.ROOT);
  }

  public static String pascal(String text) {
    return of(text)
        .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
        .collect(Collectors.joining());
  }

  public static String camel(String text) {
    String pascal = pascal(text);
    return pascal.isEmpty() ? "" : Character.toLowerCase(pascal.charAt(0)) + pascal.substring(1);
  }

  /** Puts a word in front of a name that does not start with a letter. */
  static String startingWithLetter(String text, String word) {
    String snake = snake(text);
    return snake.isEmpty() || Character.isDigit(snake.charAt(0))
        ? snake(word + "_" + snake)
        : snake;
  }
}

package tare.codecs.generator.schema;

/** The generator cannot do what it was asked. The message is all that a user needs to see. */
public final class GenerationException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public GenerationException(String message) {
    super(message);
  }
}

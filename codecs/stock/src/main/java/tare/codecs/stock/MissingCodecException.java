package tare.codecs.stock;

/** A codec that could not be built on this machine. The message says how to get it. */
public final class MissingCodecException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public MissingCodecException(String remedy) {
    super(remedy);
  }
}

package tare.codecs.generator.wire;

/** The binary formats, which differ in what they can say without a wrapper. */
public enum Dialect {
  /** Cannot tell an absent list or map from an empty one. A map's value is a single thing. */
  PROTOBUF("Protobuf"),
  /** Has no vector of byte vectors, and no map: a map is a vector of entries. */
  FLATBUFFERS("FlatBuffers");

  private final String title;

  Dialect(String title) {
    this.title = title;
  }

  /** The word in class names. */
  public String title() {
    return title;
  }
}

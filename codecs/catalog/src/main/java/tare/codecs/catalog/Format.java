package tare.codecs.catalog;

/** A wire format. */
public enum Format {
  JSON("JSON"),
  PROTOBUF("Protocol Buffers"),
  FLATBUFFERS("FlatBuffers");

  private final String title;

  Format(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }
}

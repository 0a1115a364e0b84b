package tare.report.wire;

import java.util.Locale;

/**
 * One way of sending a workload's messages.
 *
 * @param compression {@link #UNCOMPRESSED}, or the name that HTTP uses
 * @param reused false if each exchange opens and closes a connection
 */
public record WireCase(
    String workload,
    Operation operation,
    String codec,
    Protocol protocol,
    String compression,
    boolean reused) {
  public static final String UNCOMPRESSED = "none";

  /** What an exchange does. */
  public enum Operation {
    SAVE,
    GET,
    PAGE;

    public String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** What carries it, always without TLS. */
  public enum Protocol {
    HTTP1("HTTP/1.1"),
    HTTP2("HTTP/2"),
    GRPC("gRPC");

    private final String title;

    Protocol(String title) {
      this.title = title;
    }

    public String title() {
      return title;
    }
  }

  public String fileName() {
    String name =
        String.join(
            "_",
            workload,
            operation.label(),
            codec,
            protocol.name().toLowerCase(Locale.ROOT),
            compression,
            reused ? "reused" : "new");
    return name + ".pcapng";
  }

  public boolean compressed() {
    return !compression.equals(UNCOMPRESSED);
  }

  public WireCase withCodec(String other, Protocol over) {
    return new WireCase(workload, operation, other, over, compression, reused);
  }

  public WireCase uncompressed() {
    return new WireCase(workload, operation, codec, protocol, UNCOMPRESSED, reused);
  }
}

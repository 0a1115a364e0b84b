package tare.report.wire;

import java.util.stream.Stream;

/** What a byte on the wire was spent on. Every byte of a capture is in exactly one part. */
public enum Part {
  BODY("body", "bodies as sent"),
  /** The first line, headers and blank line of HTTP/1, or HTTP/2's compressed header blocks. */
  HEADERS("headers", "HTTP headers"),
  /** Chunk sizes, their line ends, and the trailer. */
  CHUNK_FRAMING("chunkFraming", "chunk framing"),
  /** The frame headers and padding around a message's headers and data. */
  HTTP2_FRAMING("http2Framing", "HTTP/2 framing"),
  GRPC_FRAMING("grpcFraming", "gRPC framing"),
  /** Of the packets that carry new payload. Other packets are counted whole, by their purpose. */
  TCP_IP("tcpIp", "TCP/IP headers"),
  /** Of the same packets: all that lies outside the innermost IP packet. */
  LINK("link", "link headers"),
  /** The preface, and the frames that carry no part of a message. */
  HTTP2_CONTROL("http2Control", "HTTP/2 control"),
  SET_UP("setUp", "set-up"),
  TEARDOWN("teardown", "teardown"),
  BARE_ACKS("bareAcks", "bare ACKs"),
  RETRANSMISSIONS("retransmissions", "retransmissions"),
  ENCRYPTED("encrypted", "encrypted"),
  OTHER_PROTOCOLS("otherProtocols", "other protocols"),
  UNATTRIBUTED("unattributed", "unattributed");

  private final String key;
  private final String title;

  Part(String key, String title) {
    this.key = key;
    this.title = title;
  }

  /** Its name in JSON. */
  String key() {
    return key;
  }

  static Part withKey(String key) {
    return Stream.of(values())
        .filter(part -> part.key.equals(key))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("There is no part " + key + "."));
  }

  public String title() {
    return title;
  }
}

package tare.captures.synthetic;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static tare.captures.wireshark.Packet.Segment.ACK;
import static tare.captures.wireshark.Packet.Segment.FIN;
import static tare.captures.wireshark.Packet.Segment.SYN;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import tare.captures.wireshark.Packet;
import tare.captures.wireshark.Packet.Segment;

/** A capture that a test writes packet by packet. Its frames may be dropped, repeated or moved. */
public final class Capture {
  /** A link layer and an IP version, with the bytes that each adds to a packet. */
  public enum Layers {
    ETHERNET_IPV4(1, "020000000002 020000000001 0800", 20),
    VLAN_IPV4(1, "020000000002 020000000001 8100 0007 0800", 20),
    COOKED_IPV4(113, "0004 0001 0006 0200000000010000 0800", 20),
    COOKED_IPV6(113, "0000 0304 0006 0000000000000000 86dd", 40),
    COOKED2_IPV4(276, "0800 0000 00000001 0304 00 06 0000000000000000", 20),
    BSD_LOOPBACK_IPV6(108, "00000018", 40);

    private final int linkType;
    private final String linkHeader;
    public final int link;
    public final int tcpIp;

    Layers(int linkType, String linkHeader, int ip) {
      this.linkType = linkType;
      this.linkHeader = linkHeader.replace(" ", "");
      this.link = this.linkHeader.length() / 2;
      this.tcpIp = ip + 20;
    }
  }

  /** A frame's bytes, and what tshark would make of them. */
  @SuppressWarnings("ArrayRecordComponent")
  public record Frame(byte[] bytes, Segment segment) {
    /** Returns a copy in which {@code hex} replaces {@code length} bytes at {@code offset}. */
    public Frame splice(int offset, int length, String hex) {
      return new Frame(
          Bytes.join(
              Arrays.copyOf(bytes, offset),
              HexFormat.of().parseHex(hex.replace(" ", "")),
              Arrays.copyOfRange(bytes, offset + length, bytes.length)),
          segment);
    }
  }

  /** A packet with no payload, over Ethernet and IPv4. */
  public static final int BARE = 54;

  public final List<Frame> frames = new ArrayList<>();
  private final Layers layers;
  private int connections;

  public Capture() {
    this(Layers.ETHERNET_IPV4);
  }

  public Capture(Layers layers) {
    this.layers = layers;
  }

  /** A connection whose handshake came before the capture. */
  public Tcp join(int serverPort) {
    return new Tcp(connections++, serverPort);
  }

  public Tcp connect(int serverPort) {
    return connect(serverPort, 0);
  }

  /** Opens a connection whose initial sequence numbers are raised by {@code sequenceOffset}. */
  public Tcp connect(int serverPort, int sequenceOffset) {
    Tcp tcp = join(serverPort);
    tcp.client.sequence += sequenceOffset;
    tcp.server.sequence += sequenceOffset;
    tcp.client.emit(SYN, new byte[0]);
    tcp.server.emit(SYN | ACK, new byte[0]);
    tcp.client.ack();
    return tcp;
  }

  public void udp(int port, byte[] payload) {
    ByteBuffer datagram = ByteBuffer.allocate(8 + payload.length);
    datagram.putShort((short) 50_000).putShort((short) port).putShort((short) datagram.limit());
    frames.add(new Frame(frame(17, true, datagram.put(8, payload).array()), null));
  }

  /** A connection's two ends. */
  public final class Tcp {
    public final End client;
    public final End server;
    private final int stream;

    private Tcp(int stream, int serverPort) {
      this.stream = stream;
      // The client's sequence numbers soon wrap.
      client = new End(this, 20_000 + stream % 40_000, -50 - stream);
      server = new End(this, serverPort, 7_000 + stream);
    }

    public void close() {
      client.finish();
      server.finish();
      client.ack();
    }
  }

  /** One end of a connection. */
  public final class End {
    private final Tcp tcp;
    private final int port;
    private int sequence;

    private End(Tcp tcp, int port, int sequence) {
      this.tcp = tcp;
      this.port = port;
      this.sequence = sequence;
    }

    public void send(String text) {
      send(text.getBytes(ISO_8859_1));
    }

    public void send(byte[] payload) {
      emit(ACK, payload);
    }

    public void send(byte[] payload, int segmentSize) {
      for (int at = 0; at < payload.length; at += segmentSize) {
        send(Arrays.copyOfRange(payload, at, Math.min(payload.length, at + segmentSize)));
      }
    }

    /** The next segment starts with bytes that were sent before. */
    public void rewind(int bytes) {
      sequence -= bytes;
    }

    public void ack() {
      emit(ACK, new byte[0]);
    }

    public void finish() {
      emit(FIN | ACK, new byte[0]);
    }

    private void emit(int flags, byte[] payload) {
      End peer = this == tcp.client ? tcp.server : tcp.client;
      ByteBuffer segment = ByteBuffer.allocate(20 + payload.length);
      segment.putShort((short) port).putShort((short) peer.port).putInt(sequence);
      segment.putInt((flags & ACK) == 0 ? 0 : peer.sequence).putShort((short) (0x5000 | flags));
      segment.putShort((short) 60_000).put(20, payload);
      frames.add(
          new Frame(
              frame(6, this == tcp.client, segment.array()),
              new Segment(
                  tcp.stream, "" + port, flags, sequence, peer.sequence, payload.length, payload)));
      sequence += payload.length + ((flags & (SYN | FIN)) == 0 ? 0 : 1);
    }
  }

  private byte[] frame(int protocol, boolean fromClient, byte[] content) {
    int source = fromClient ? 1 : 2;
    String ip =
        layers.tcpIp == 40
            ? "4500%04x0000400040%02x0000c00002%02xc00002%02x"
                .formatted(20 + content.length, protocol, source, 3 - source)
            : "60000000%04x%02x4020010db8%024x20010db8%024x"
                .formatted(
                    content.length > 0xffff ? 0 : content.length, protocol, source, 3 - source);
    return Bytes.join(HexFormat.of().parseHex(layers.linkHeader + ip), content);
  }

  public long frameBytes() {
    return frames.stream().mapToLong(frame -> frame.bytes().length).sum();
  }

  /** What tshark would hand over, for tests that try too many captures to start it for each. */
  public List<Packet> packets(int snapLength) {
    List<Packet> packets = new ArrayList<>();
    for (Frame frame : frames) {
      int length = frame.bytes().length;
      int captured = Math.min(length, snapLength);
      Segment whole = frame.segment();
      Segment segment =
          new Segment(
              whole.stream(),
              whole.sender(),
              whole.flags(),
              whole.sequence(),
              whole.acknowledgement(),
              whole.length(),
              Arrays.copyOf(whole.payload(), whole.length() - (length - captured)));
      packets.add(
          new Packet(
              packets.size() + 1L,
              length,
              captured,
              length - layers.link,
              Packet.UNNAMED,
              segment));
    }
    return packets;
  }

  public Path write(Path file) throws IOException {
    return write(file, 1 << 18);
  }

  public Path write(Path file, int snapLength) throws IOException {
    try (var out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
      for (int word : new int[] {0xa1b2c3d4, 0x00020004, 0, 0, snapLength, layers.linkType}) {
        out.writeInt(word);
      }
      int micros = 0;
      for (Frame frame : frames) {
        int captured = Math.min(frame.bytes().length, snapLength);
        for (int word : new int[] {1, micros++ % 1_000_000, captured, frame.bytes().length}) {
          out.writeInt(word);
        }
        out.write(frame.bytes(), 0, captured);
      }
    }
    return file;
  }
}

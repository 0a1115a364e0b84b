package tare.captures.wireshark;

import java.io.IOException;
import java.util.List;
import java.util.Locale;

/** One line of tshark's output: the fields of one record of a capture. */
final class Row {
  /** The columns that tshark prints, in order. */
  enum Column {
    FILE_OFFSET("frame.file_off"),
    TIMESTAMP("frame.time_epoch"),
    FRAME_LENGTH("frame.len"),
    CAPTURED_LENGTH("frame.cap_len"),
    LAYERS("frame.protocols"),
    PCAPNG_INTERFACE("frame.interface_id"),
    LINUX_INTERFACE("sll.ifindex"),
    /** Fields that change when a host forwards a packet. */
    HOP("sll.pkttype||sll.src.eth||ip.ttl||ipv6.hlim"),
    VIRTUAL_NETWORK(
        "vlan.id||ieee8021ad.id||ieee8021ad.svid||ieee8021ad.cvid||vxlan.vni||geneve.vni||gre.key"),
    IP_LENGTH("ip.len"),
    IP_ID("ip.id"),
    IP_SOURCE("ip.src"),
    IP_DESTINATION("ip.dst"),
    IPV6_PAYLOAD_LENGTH("ipv6.plen"),
    IPV6_JUMBO_LENGTH("ipv6.opt.jumbo"),
    IPV6_SOURCE("ipv6.src"),
    IPV6_DESTINATION("ipv6.dst"),
    DATAGRAM_CHECKSUM("udp.checksum||icmp.checksum||icmpv6.checksum"),
    SOURCE_PORT("tcp.srcport"),
    DESTINATION_PORT("tcp.dstport"),
    FLAGS("tcp.flags"),
    SEQUENCE("tcp.seq_raw"),
    ACKNOWLEDGEMENT("tcp.ack_raw"),
    TCP_LENGTH("tcp.len"),
    TCP_HEADER_LENGTH("tcp.hdr_len");

    private final String fields;

    Column(String fields) {
      this.fields = fields;
    }

    /** Selects unresolved values: every nested network, and any other field's innermost value. */
    String toFormat() {
      return "c,%Cus:" + fields + (this == VIRTUAL_NETWORK ? ":0:U" : ":-1:U");
    }
  }

  private static final int COLUMN_COUNT = Column.values().length;
  private static final int IPV6_HEADER_LENGTH = 40;

  private final String[] cells;
  private final List<String> layers;
  private final boolean ipv6;

  Row(String line) throws IOException {
    cells = line.split("\t", -1);
    if (cells.length != COLUMN_COUNT) {
      throw new IOException(
          "tshark printed a line of %d columns; expected %d."
              .formatted(cells.length, COLUMN_COUNT));
    }
    layers = List.of(getText(Column.LAYERS).split(":", -1));
    ipv6 = layers.lastIndexOf("ipv6") > layers.lastIndexOf("ip");
    // tshark shows a capture whose header it cannot read as one frame that holds the whole file.
    if (layers.getFirst().equals("mime_dlt")) {
      throw new IOException("The capture is cut off or damaged before its first packet.");
    }
  }

  /** A pcapng file may also hold records that are not packets. */
  boolean isPacket() {
    return has(Column.FRAME_LENGTH);
  }

  boolean isIp() {
    return has(ipv6 ? Column.IPV6_SOURCE : Column.IP_SOURCE);
  }

  boolean isTcp() {
    return !isIcmp() && has(Column.TCP_LENGTH) && getInt(Column.TCP_LENGTH) <= getIpLength();
  }

  /** An ICMP error quotes the header of the packet that caused it. */
  private boolean isIcmp() {
    return layers.contains("icmp") || layers.contains("icmpv6");
  }

  /** Whether it is from {@code -i any} with the older link type, which names no interface. */
  boolean isLinuxCookedV1() {
    return layers.getFirst().equals("sll") && !has(Column.LINUX_INTERFACE);
  }

  String getInterface() {
    return getText(Column.PCAPNG_INTERFACE) + " " + getText(Column.LINUX_INTERFACE);
  }

  /** Returns the innermost source address, with the TCP port if there is one. */
  String getSource() {
    return getText(ipv6 ? Column.IPV6_SOURCE : Column.IP_SOURCE)
        + " "
        + getText(Column.SOURCE_PORT);
  }

  String getDestination() {
    return getText(ipv6 ? Column.IPV6_DESTINATION : Column.IP_DESTINATION)
        + " "
        + getText(Column.DESTINATION_PORT);
  }

  /** Returns the innermost packet's identification field, or 0 for IPv6, which has none. */
  int getIpId() {
    return ipv6 ? 0 : getInt(Column.IP_ID);
  }

  /** Returns the length of the innermost IP packet, or 0. */
  int getIpLength() {
    int frameLength = getInt(Column.FRAME_LENGTH);
    if (!ipv6) {
      return Math.min(frameLength, getInt(Column.IP_LENGTH));
    }
    int payloadLength = getInt(Column.IPV6_PAYLOAD_LENGTH);
    long length = payloadLength == 0 ? getLong(Column.IPV6_JUMBO_LENGTH) : payloadLength;
    return (int) Math.min(frameLength, IPV6_HEADER_LENGTH + length);
  }

  /** Returns seconds since the epoch, or 0 for a record with no timestamp. */
  double getTimestamp() {
    return has(Column.TIMESTAMP) ? Double.parseDouble(getText(Column.TIMESTAMP)) : 0;
  }

  /** Returns the layer above the innermost TCP or UDP, or else the last one. */
  String getProtocol() {
    if (isIcmp()) {
      return "ICMP";
    }
    List<String> named =
        layers.getLast().equals("data") ? layers.subList(0, layers.size() - 1) : layers;
    int transport = Math.max(named.lastIndexOf("tcp"), named.lastIndexOf("udp"));
    int last = named.size() - 1;
    String name = last < 0 ? "" : named.get(transport < 0 ? last : Math.min(transport + 1, last));
    return switch (name) {
      case "tcp", "ip", "ipv6", "ipv6.fraghdr" -> Packet.UNNAMED;
      default -> name.toUpperCase(Locale.ROOT);
    };
  }

  private boolean has(Column column) {
    return !getText(column).isEmpty();
  }

  @SuppressWarnings("EnumOrdinal") // The columns are requested in the same order.
  String getText(Column column) {
    return cells[column.ordinal()].strip();
  }

  long getLong(Column column) {
    return has(column) ? Long.decode(getText(column)) : 0;
  }

  /** Sequence numbers wrap to negative values, which suits their modular arithmetic. */
  int getInt(Column column) {
    return (int) getLong(column);
  }
}

package tare.captures.wireshark;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Starts tshark to dissect a capture down to the TCP payload, and to name every other protocol.
 *
 * <p>Its HTTP dissectors are disabled. Their fields show neither where one of a packet's messages
 * ends nor a binary body, and in 4.0 the response to a pipelined HEAD consumes the later responses.
 */
public final class Tshark {
  private static final String OPTIONS =
      "-n -T tabs --disable-protocol http --disable-protocol http2"
          // The Linux kernel's default VXLAN port. tshark knows only IANA's, 4789.
          + " -d udp.port==8472,vxlan"
          + " -o tcp.desegment_tcp_streams:FALSE -o tcp.calculate_timestamps:FALSE"
          + " -o tcp.analyze_sequence_numbers:FALSE -o frame.show_file_off:TRUE"
          // A reassembled packet would be longer than the frame that it is reported in.
          + " -o ip.defragment:FALSE -o ipv6.defragment:FALSE -o ipv6.tso_support:TRUE";

  private Tshark() {}

  /** Starts tshark with {@code sourceArguments}. Each line of its output is a {@link Row}. */
  public static Program start(String... sourceArguments) throws IOException {
    List<String> command = new ArrayList<>(List.of("tshark"));
    command.addAll(List.of(sourceArguments));
    command.addAll(List.of(OPTIONS.split(" ", -1)));
    // Columns cost a third less than -T fields.
    String columns = Stream.of(Row.Column.values()).map(Row.Column::toFormat).collect(joining(","));
    command.addAll(List.of("-o", "gui.column.format:" + columns));
    return Program.start(command);
  }
}

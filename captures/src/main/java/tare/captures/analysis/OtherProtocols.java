package tare.captures.analysis;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import tare.report.wire.CaptureReport.OtherTraffic;
import tare.report.wire.Part;

/** Counts what is not HTTP, under tshark's names for it. */
final class OtherProtocols {
  private static final Set<String> ENCRYPTED =
      Set.of("TLS", "DTLS", "QUIC", "GQUIC", "SSH", "ESP", "WG", "OPENVPN");

  private final Map<String, Long> bytes = new TreeMap<>();

  static boolean encrypts(String protocol) {
    return ENCRYPTED.contains(protocol);
  }

  static Part partOf(String protocol) {
    return encrypts(protocol) ? Part.ENCRYPTED : Part.OTHER_PROTOCOLS;
  }

  void add(String protocol, long count) {
    if (count > 0) {
      bytes.merge(protocol, count, Long::sum);
    }
  }

  List<OtherTraffic> largestFirst() {
    return bytes.entrySet().stream()
        .map(each -> new OtherTraffic(each.getKey(), encrypts(each.getKey()), each.getValue()))
        .sorted(Comparator.comparingLong(OtherTraffic::bytes).reversed())
        .toList();
  }
}

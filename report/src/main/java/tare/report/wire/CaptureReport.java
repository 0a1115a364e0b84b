package tare.report.wire;

import java.util.List;
import java.util.Map;

/**
 * The account of one capture. Its size does not grow with the capture's.
 *
 * @param largestIpPacket shows the MTU, or segmentation offload
 * @param bytes adds up to {@code frameBytes}
 * @param groups the largest first
 * @param largestConnections a few, the largest first
 */
public record CaptureReport(
    int formatVersion,
    long frames,
    long frameBytes,
    long tcpPayloadBytes,
    int largestIpPacket,
    long requestCount,
    long connectionCount,
    ByteCounts bytes,
    List<OtherTraffic> otherTraffic,
    List<String> warnings,
    Map<String, Integer> compressionLevels,
    List<Group> groups,
    List<Connection> largestConnections) {
  public static final int FORMAT_VERSION = 1;

  /** What makes up the encrypted part and the other protocols' part. */
  public record OtherTraffic(String protocol, boolean encrypted, long bytes) {}
}

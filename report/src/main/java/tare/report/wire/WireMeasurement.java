package tare.report.wire;

import java.util.List;

/**
 * What one case's exchanges put on the wire, in both directions. Figures are sums over them.
 *
 * <p>On a reused connection they lie between an opening and a closing exchange, which are in the
 * file and in {@code fileBytes} but in no other figure.
 *
 * @param file its path from the result's folder
 * @param bytes all of them: the requests', the responses' and the connections' own
 * @param requestHeaders those of the first exchange, as read from the capture
 */
public record WireMeasurement(
    WireCase subject,
    String file,
    ByteCounts fileBytes,
    int exchanges,
    long packets,
    ByteCounts bytes,
    MessageTotals requests,
    MessageTotals responses,
    List<String> requestHeaders,
    List<String> responseHeaders,
    List<String> warnings) {
  /** Mean bytes an exchange, of the given parts. */
  public double mean(Part... parts) {
    return (double) bytes.of(parts) / exchanges;
  }

  /** Mean bytes an exchange of the bodies as sent. */
  public double payload() {
    return mean(Part.BODY);
  }

  /**
   * Mean bytes an exchange of whole frames, without retransmissions. Nothing is lost on loopback:
   * TCP resends when a busy machine is late with an ACK, which says nothing about a format.
   */
  public double wire() {
    return mean(Part.values()) - mean(Part.RETRANSMISSIONS);
  }

  /** How many bodies compression made larger. */
  public long enlarged() {
    return requests.enlarged() + responses.enlarged();
  }
}

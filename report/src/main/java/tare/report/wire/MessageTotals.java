package tare.report.wire;

import java.util.Map;
import java.util.TreeMap;

/**
 * Sums over some requests, or over some responses.
 *
 * @param decodedBody over the bodies whose decoded size is known
 * @param undecoded how many bodies' decoded size is not
 * @param compressed how many bodies were sent compressed
 * @param enlarged how many of those were larger for it
 * @param plainBody the bytes of the whole, uncompressed bodies
 * @param triedBody how many of those bytes were compressed as a trial
 * @param ifCompressed the size of {@code triedBody} bytes under each compression, at the ratio
 *     estimated for {@code plainBody}
 */
public record MessageTotals(
    long messages,
    long packets,
    ByteCounts bytes,
    long decodedBody,
    long undecoded,
    long compressed,
    long enlarged,
    long plainBody,
    long triedBody,
    Map<String, Long> ifCompressed) {
  public static final MessageTotals NONE =
      new MessageTotals(0, 0, ByteCounts.NONE, 0, 0, 0, 0, 0, 0, Map.of());

  public MessageTotals plus(Message message) {
    long sent = message.bytes().of(Part.BODY);
    Long decoded = message.decodedBody();
    Map<String, Long> sizes = new TreeMap<>(ifCompressed);
    message.ifCompressed().forEach((name, size) -> sizes.merge(name, size, Long::sum));
    return new MessageTotals(
        messages + 1,
        packets + message.packets(),
        bytes.plus(message.bytes()),
        decodedBody + (decoded == null ? 0 : decoded),
        undecoded + (decoded == null ? 1 : 0),
        compressed + (message.encoding() == null ? 0 : 1),
        enlarged + (decoded != null && sent > decoded ? 1 : 0),
        plainBody + (decoded != null && message.encoding() == null ? sent : 0),
        triedBody + message.triedBody(),
        sizes);
  }

  public MessageTotals withIfCompressed(Map<String, Long> sizes) {
    return new MessageTotals(
        messages,
        packets,
        bytes,
        decodedBody,
        undecoded,
        compressed,
        enlarged,
        plainBody,
        triedBody,
        sizes);
  }

  /** What a compression would take off the uncompressed bodies, judged by those tried. */
  public double saving(String compression) {
    long size = ifCompressed.getOrDefault(compression, triedBody);
    return triedBody == 0 ? 0 : (triedBody - size) * ((double) plainBody / triedBody);
  }
}

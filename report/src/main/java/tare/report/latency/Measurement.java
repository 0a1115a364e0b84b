package tare.report.latency;

import java.util.List;
import java.util.stream.Stream;

/**
 * A case and the turns that it has had.
 *
 * @param load what one injector applied: requests a second if open, users if closed
 * @param messages how many messages one request carries or asks for
 * @param messageBytes one message's mean size in this format, uncompressed
 */
public record Measurement(
    LoadCase subject, int load, int messages, long messageBytes, List<Turn> turns) {
  public Measurement with(List<Turn> more) {
    return new Measurement(
        subject,
        load,
        messages,
        messageBytes,
        Stream.concat(turns.stream(), more.stream()).toList());
  }
}

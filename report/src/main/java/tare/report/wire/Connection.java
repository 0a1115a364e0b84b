package tare.report.wire;

/**
 * One TCP connection.
 *
 * @param id its index in order of appearance, which is normally Wireshark's {@code tcp.stream}
 * @param frameBytes all of it, messages included
 * @param bytes what belongs to none of its messages
 */
public record Connection(
    long id, String protocol, long requests, long frames, long frameBytes, ByteCounts bytes) {}

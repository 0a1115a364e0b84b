package tare.report.wire;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One request or response. A gRPC stream's messages count as one body.
 *
 * @param bytes a shared packet's TCP/IP and link headers go to the first message in it
 * @param packets those that carry any of it, shared or not
 * @param complete false if the capture lacks any of its bytes
 * @param encoding how the body was compressed, if it was
 * @param decodedBody null if it cannot be known
 * @param triedBody how much of a whole, uncompressed body was compressed as a trial
 * @param ifCompressed the size of that much under each compression
 */
public record Message(
    ByteCounts bytes,
    long packets,
    boolean complete,
    @Nullable String contentType,
    @Nullable String encoding,
    @Nullable Long decodedBody,
    long triedBody,
    Map<String, Long> ifCompressed,
    List<String> headers) {}

package tare.captures.client;

/** The codecs' sizes for one exchange, which the capture must confirm. */
public record Sent(long requestBody, long responseBody) {}

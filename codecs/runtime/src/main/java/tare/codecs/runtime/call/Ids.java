package tare.codecs.runtime.call;

import java.util.List;

/** The ids of a stream's messages, in its order. */
public record Ids(List<String> ids) {}

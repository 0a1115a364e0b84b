package tare.codecs.runtime.call;

import java.util.Map;

/** What is wrong with each field at fault, by the field's path. A valid message has none. */
public record Faults(Map<String, String> faults) {}

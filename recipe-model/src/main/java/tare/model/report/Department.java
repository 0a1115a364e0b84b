package tare.model.report;

/** The department that issued a document, and when, in milliseconds since the epoch. */
public record Department(String code, long time, Employee employee) {
  public record Peek(String code) {}
}

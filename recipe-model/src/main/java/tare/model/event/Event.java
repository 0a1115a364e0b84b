package tare.model.event;

/** One line of an audit log. The time is ISO 8601 text. */
public record Event(String type, String subject, String source, String time, String data) {
  /** What a consumer needs to filter events. */
  public record Peek(String type, String time) {}
}

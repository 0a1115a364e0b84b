package tare.model.report;

import java.util.List;

/** A batch of shipping documents. */
public record Report(List<Document> docs) {
  /** What routing needs from each document. */
  public record Peek(List<Document.Peek> docs) {}
}

package tare.service.rules;

import java.util.List;
import java.util.function.Function;
import tare.codecs.runtime.Inspection;
import tare.codecs.runtime.Refusal;
import tare.model.report.Delivery;
import tare.model.report.Document;
import tare.model.report.Report;
import tare.service.problem.Problem;

/** Each document needs a department code, a delivery company and a complete address. */
final class ReportRules implements Rules.Peeking<Report> {
  @Override
  public void check(Report report, FaultList faults) {
    check(report.docs(), doc -> doc.department().code(), Document::delivery, faults);
  }

  @Override
  public void checkProjection(Object projection, FaultList faults) {
    List<Document.Peek> docs = ((Report.Peek) projection).docs();
    check(docs, doc -> doc.department().code(), Document.Peek::delivery, faults);
  }

  private static <D> void check(
      List<D> docs,
      Function<D, String> codeOf,
      Function<D, Delivery> deliveryOf,
      FaultList faults) {
    if (docs.isEmpty()) {
      faults.add("docs", 0, "must hold at least one document");
    }
    for (int i = 0; i < docs.size(); i++) {
      Delivery delivery = deliveryOf.apply(docs.get(i));
      need(codeOf.apply(docs.get(i)), "docs[].department.code", i, faults);
      need(delivery.company(), "docs[].delivery.company", i, faults);
      need(delivery.address().code(), "docs[].delivery.address.code", i, faults);
      need(delivery.address().country(), "docs[].delivery.address.country", i, faults);
      need(delivery.address().street(), "docs[].delivery.address.street", i, faults);
      need(delivery.address().apartment(), "docs[].delivery.address.apartment", i, faults);
    }
  }

  /** No codec checks a projection's text, so it is done here. */
  private static void need(String text, String path, int index, FaultList faults) {
    try {
      Inspection.NULLS_AND_TEXT.text(text);
    } catch (Refusal broken) {
      throw Problem.malformed(FaultList.field(path, index), String.valueOf(broken.getMessage()));
    }
    faults.needText(text, path, index);
  }
}

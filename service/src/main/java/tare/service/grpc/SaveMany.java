package tare.service.grpc;

import java.util.ArrayList;
import java.util.List;
import tare.codecs.catalog.Format;
import tare.codecs.runtime.Codec;
import tare.codecs.runtime.call.Ids;
import tare.service.collection.Intake;
import tare.service.collection.OptionParser;
import tare.service.problem.Problem;
import tare.service.store.RejectedWriteException;

/** Stores a stream in one append when it ends, so a call stores all of its messages or none. */
final class SaveMany implements Conversation {
  /** Keeps the reply's ids within what a client accepts by default. */
  static final int MOST_MESSAGES = 100_000;

  private final Intake<?> intake;
  private final Format format;
  private final Codec<Ids> ids;
  private final int maxBytes;
  private final List<String> keyValues;
  private final List<byte[]> documents = new ArrayList<>();
  private long bytes;

  SaveMany(Intake<?> intake, Format format, Codec<Ids> ids, int maxBytes, List<String> keyValues) {
    this.intake = intake;
    this.format = format;
    this.ids = ids;
    this.maxBytes = maxBytes;
    this.keyValues = keyValues;
  }

  @Override
  public void receive(Call call, byte[] message) {
    try {
      byte[] document = intake.prepare(format, message, call.lease());
      bytes += document.length;
      if (bytes > maxBytes || documents.size() == MOST_MESSAGES) {
        throw new Problem(
            Problem.Kind.TOO_LARGE,
            "One stream stores at most %d messages and %d bytes."
                .formatted(MOST_MESSAGES, maxBytes));
      }
      documents.add(document);
    } catch (Problem problem) {
      throw problem.inMessage(documents.size() + 1);
    }
    call.lease().keep(bytes);
    call.request(1);
  }

  @Override
  public void endOfRequests(Call call) {
    String key = OptionParser.parseIdempotencyKey(keyValues);
    try {
      call.send(ids.encode(new Ids(intake.store(documents, key))));
    } catch (RejectedWriteException rejection) {
      int index = rejection.getDocumentIndex();
      throw index < 0 ? rejection : Problem.of(rejection).inMessage(index + 1);
    }
    documents.clear();
    call.finish();
  }
}

package tare.rig;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.Optional;
import tare.report.result.PayloadInfo;
import tools.jackson.databind.json.JsonMapper;

/** What the build found out about the user's payload. */
public final class OwnPayload {
  private static final String WORKLOAD = "own";

  private OwnPayload() {}

  /** Nothing unless the build had a payload, and it is among the workloads. */
  public static Optional<PayloadInfo> among(Collection<String> workloads) {
    if (!workloads.contains(WORKLOAD)) {
      return Optional.empty();
    }
    try (InputStream in =
        OwnPayload.class.getClassLoader().getResourceAsStream(PayloadInfo.RESOURCE)) {
      return Optional.ofNullable(in)
          .map(json -> JsonMapper.shared().readValue(json, PayloadInfo.class));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

package tare.service.collection;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static tare.api.Resource.REPORTS;
import static tare.api.Resource.WIDE;

import io.grpc.CallOptions;
import io.grpc.Metadata;
import io.grpc.Status;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tare.api.RequestOptions;
import tare.api.Rpc;
import tare.codecs.catalog.Contender;
import tare.codecs.catalog.Format;
import tare.harness.GrpcClient;
import tare.model.report.Report;
import tare.service.TestService;

/** Validate answers as a save would, unless the client asks for the partial read. */
class ValidateIT {
  private static final Report REPORT =
      REPORTS
          .codec(Format.JSON, Contender.Kind.DIRECT)
          .decode(
              """
              {"docs":[{"name":"unread text","department":{"code":"D1","employee":{}},"price":{},
                "owner":{},"data":{"transaction":{}},"delivery":{"company":"Post",
                "address":{"code":"1","country":"NO","street":"Elm","apartment":"2"}}}]}\
              """
                  .getBytes(UTF_8));

  private final TestService service = TestService.shared(Contender.Kind.DIRECT);

  @ParameterizedTest
  @EnumSource
  void validateAgreesWithSaveOnCorruptedReports(Format format) {
    Random random = new Random(1);
    int peekOnlyCount = 0;
    for (int trial = 0; trial < 60; trial++) {
      byte[] body = REPORTS.codec(format, Contender.Kind.DIRECT).encode(REPORT);
      body[random.nextInt(body.length)] = (byte) random.nextInt(256);
      int saved = service.post(REPORTS.path(), format, body).status();
      service.post(REPORTS.path() + "/validate", format, body).expect(saved == 201 ? 204 : saved);
      if (saved != 201 && service.post(REPORTS.getPeekPath(), format, body).status() == 204) {
        peekOnlyCount++;
      }
    }
    assertThat(peekOnlyCount).as("corruptions outside the projection").isPositive();
  }

  @Test
  void validateChecksTheStoresSizeLimit() {
    // A packed field 9 of 4,194,304 flags, each of which takes about ten bytes in BSON.
    byte[] body = new byte[7 + (4 << 20)];
    System.arraycopy(new byte[] {0x38, 1, 0x4a, -128, -128, -128, 2}, 0, body, 0, 7);
    assertThat(service.post(WIDE.path() + "/validate", Format.PROTOBUF, body).problem(413))
        .isEqualTo(service.post(WIDE.path(), Format.PROTOBUF, body).problem(413));
  }

  @Test
  void peekTakesOnlyTrueOrFalse() {
    assertThat(service.postJson("/api/events/validate?peek=yes", "{}").problem(400))
        .isEqualTo("peek: must be true or false");
  }

  @ParameterizedTest
  @EnumSource(names = {"VALIDATE", "VALIDATE_MANY"})
  void grpcPeeksOnlyWithMetadata(Rpc rpc) {
    byte[] body = REPORTS.codec(Format.PROTOBUF, Contender.Kind.DIRECT).encode(REPORT);
    body[new String(body, ISO_8859_1).indexOf("unread")] = -1;
    Metadata peek = new Metadata();
    peek.put(RequestOptions.PEEK_METADATA, "true");
    try (var grpc =
        new GrpcClient(GrpcClient.channelTo("127.0.0.1", service.process().grpcPort()))) {
      var method = rpc.descriptor(REPORTS, Format.PROTOBUF);
      assertThat(grpc.call(method, CallOptions.DEFAULT, peek, List.of(body)).join().messages())
          .containsExactly(new byte[0]);
      assertThat(
              grpc.call(method, CallOptions.DEFAULT, List.of(body))
                  .handle((_, error) -> error == null ? Status.OK : Status.fromThrowable(error))
                  .join()
                  .getCode())
          .isEqualTo(Status.Code.INVALID_ARGUMENT);
    }
  }
}

package tare.service.grpc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static tare.api.Resource.RECIPES;

import com.google.common.primitives.Bytes;
import io.grpc.Status;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tare.api.Rpc;
import tare.codecs.catalog.Compression;
import tare.codecs.catalog.Contender;
import tare.codecs.catalog.Format;
import tare.service.TestService;
import tare.service.UnknownFields;
import tare.service.http.Http2Connection;

/** Messages that would lose data if they were accepted. */
class BadMessagesIT {
  @ParameterizedTest
  @CsvSource({"PROTOBUF, DIRECT", "PROTOBUF, STOCK", "FLATBUFFERS, DIRECT", "FLATBUFFERS, STOCK"})
  void unknownFieldIsRejectedByItsNumber(Format format, Contender.Kind codecs) throws Exception {
    try (TestChannel grpc = new TestChannel(TestService.shared(codecs), format)) {
      for (Rpc rpc : List.of(Rpc.SAVE, Rpc.SAVE_MANY, Rpc.VALIDATE, Rpc.VALIDATE_MANY)) {
        var call = grpc.open(RECIPES, rpc);
        call.write(UnknownFields.encodeRecipe(format));
        call.halfClose();
        Status status = Status.fromThrowable(catchThrowable(call::read));
        assertThat(status.getCode()).as("%s", rpc).isEqualTo(Status.Code.INVALID_ARGUMENT);
        assertThat(status.getDescription()).contains("no field", "number 9");
      }
    }
  }

  @Test
  void gzipMessageTruncatedInALaterMemberIsRejected() {
    byte[] name = Compression.GZIP.compress(new byte[] {0x0a, 1, 'A'});
    byte[] empty = Compression.GZIP.compress(new byte[0]);
    byte[] emptyMembers = Bytes.concat(Collections.nCopies(10_000, empty).toArray(byte[][]::new));
    byte[] message = Bytes.concat(name, emptyMembers, Arrays.copyOf(empty, 5));
    int port = TestService.shared(Contender.Kind.DIRECT).process().grpcPort();
    try (Http2Connection connection = new Http2Connection(port)) {
      Http2Connection.Stream call =
          connection.beginGrpcCall(
              Rpc.SAVE.descriptor(RECIPES, Format.PROTOBUF).getFullMethodName());
      byte[] prefix = ByteBuffer.allocate(5).put((byte) 1).putInt(message.length).array();
      call.send(Bytes.concat(prefix, message));
      call.end();
      assertThat(call.awaitHeaders().get("grpc-message"))
          .asString()
          .contains("member 10002 is truncated");
    }
  }
}

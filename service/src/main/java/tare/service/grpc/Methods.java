package tare.service.grpc;

import io.grpc.MethodDescriptor;
import io.grpc.MethodDescriptor.MethodType;
import io.grpc.ServerMethodDefinition;
import java.io.InputStream;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;
import tare.api.BytesMarshaller;
import tare.codecs.catalog.Format;
import tare.service.admission.Admission;
import tare.service.admission.BodyReader;
import tare.service.metrics.RequestMeters;

/** Makes a gRPC method out of a {@link Conversation}. */
@Component
public final class Methods {
  /** Leaves the reading to the call, which asks for the memory first. */
  private enum Unread implements MethodDescriptor.Marshaller<InputStream> {
    INSTANCE;

    @Override
    public InputStream stream(InputStream message) {
      return message;
    }

    @Override
    public InputStream parse(InputStream message) {
      return message;
    }
  }

  private final Call.Services services;

  Methods(Admission admission, BodyReader bodies, RequestMeters meters, StallWatch stalls) {
    services = new Call.Services(admission, bodies, meters, stalls);
  }

  public ServerMethodDefinition<InputStream, byte[]> define(
      MethodDescriptor<byte[], byte[]> method, Format format, Supplier<Conversation> conversation) {
    return ServerMethodDefinition.create(
        method.toBuilder(Unread.INSTANCE, BytesMarshaller.INSTANCE)
            .setType(withStreamingRequests(method.getType()))
            .build(),
        (call, headers) -> new Call(call, headers, services, format, conversation.get()).begin());
  }

  /**
   * For a single-request type, gRPC answers a second message by resetting the stream, which gives
   * the client no cause. {@link SingleRequest} returns a status instead. The frames are the same.
   */
  private static MethodType withStreamingRequests(MethodType type) {
    return type.serverSendsOneMessage() ? MethodType.CLIENT_STREAMING : MethodType.BIDI_STREAMING;
  }
}

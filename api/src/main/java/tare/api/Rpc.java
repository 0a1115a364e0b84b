package tare.api;

import io.grpc.MethodDescriptor;
import io.grpc.MethodDescriptor.MethodType;
import tare.codecs.catalog.Format;

/** The methods of every collection's gRPC service. */
public enum Rpc {
  SAVE("Save", MethodType.UNARY),
  GET("Get", MethodType.UNARY),
  GET_PAGE("GetPage", MethodType.UNARY),
  VALIDATE("Validate", MethodType.UNARY),
  SAVE_MANY("SaveMany", MethodType.CLIENT_STREAMING),
  GET_MANY("GetMany", MethodType.SERVER_STREAMING),
  VALIDATE_MANY("ValidateMany", MethodType.BIDI_STREAMING);

  private final String methodName;
  private final MethodType type;

  Rpc(String methodName, MethodType type) {
    this.methodName = methodName;
    this.type = type;
  }

  public String methodName() {
    return methodName;
  }

  /** The method, with messages as their encoded bytes. */
  public MethodDescriptor<byte[], byte[]> descriptor(Resource<?> resource, Format format) {
    return MethodDescriptor.newBuilder(BytesMarshaller.INSTANCE, BytesMarshaller.INSTANCE)
        .setType(type)
        .setFullMethodName(
            MethodDescriptor.generateFullMethodName(resource.serviceName(format), methodName))
        .build();
  }
}

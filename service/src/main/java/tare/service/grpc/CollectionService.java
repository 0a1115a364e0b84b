package tare.service.grpc;

import io.grpc.Metadata;
import io.grpc.ServerMethodDefinition;
import io.grpc.ServerServiceDefinition;
import io.grpc.ServiceDescriptor;
import io.grpc.protobuf.ProtoFileDescriptorSupplier;
import java.io.InputStream;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import tare.api.CallCodecs;
import tare.api.RequestOptions;
import tare.api.Resource;
import tare.api.Rpc;
import tare.codecs.catalog.Format;
import tare.codecs.runtime.Codec;
import tare.codecs.runtime.DecodingException;
import tare.codecs.runtime.call.Faults;
import tare.codecs.runtime.call.Id;
import tare.service.admission.Admission;
import tare.service.collection.MessageCollection;
import tare.service.collection.OptionParser;
import tare.service.collection.Window;
import tare.service.problem.Problem;

/** One collection's gRPC service in one format. */
final class CollectionService {
  /** The request's metadata, while its call starts. */
  private static final ScopedValue<Metadata> HEADERS = ScopedValue.newInstance();

  private final MessageCollection<?> collection;
  private final Format format;
  private final CallCodecs codecs;
  private final int maxStreamBytes;

  CollectionService(MessageCollection<?> collection, Format format, int maxStreamBytes) {
    this.collection = collection;
    this.format = format;
    this.maxStreamBytes = maxStreamBytes;
    codecs = CallCodecs.of(format);
  }

  private Conversation converse(Rpc rpc, Metadata headers) {
    List<String> keys = getValues(headers, RequestOptions.IDEMPOTENCY_KEY_METADATA);
    List<String> peek = getValues(headers, RequestOptions.PEEK_METADATA);
    return switch (rpc) {
      case SAVE -> Conversation.unary((message, lease) -> save(message, keys, lease));
      case GET -> Conversation.unary(this::get);
      case GET_PAGE -> Conversation.unary(this::page);
      case VALIDATE -> Conversation.unary((message, lease) -> validate(message, peek, lease));
      case SAVE_MANY ->
          new SaveMany(collection.intake(), format, codecs.ids(), maxStreamBytes, keys);
      case GET_MANY ->
          new GetMany(collection.finder(), format, request -> read(codecs.range(), request));
      case VALIDATE_MANY -> new ValidateMany((message, lease) -> validate(message, peek, lease));
    };
  }

  /** The values are parsed in a later step, where a {@link Problem} becomes the call's status. */
  private static List<String> getValues(Metadata headers, Metadata.Key<String> key) {
    Iterable<String> values = headers.getAll(key);
    return values == null ? List.of() : StreamSupport.stream(values.spliterator(), false).toList();
  }

  private byte[] save(byte[] message, List<String> keyValues, Admission.Lease lease) {
    String key = OptionParser.parseIdempotencyKey(keyValues);
    return codecs.id().encode(new Id(collection.intake().save(format, message, key, lease)));
  }

  private byte[] get(byte[] request, Admission.Lease lease) {
    return collection
        .finder()
        .get(read(codecs.id(), request).id(), format, UnaryOperator.identity(), lease);
  }

  private byte[] page(byte[] request, Admission.Lease lease) {
    Window window = Window.ofPage(read(codecs.range(), request));
    return collection.finder().page(window, format, UnaryOperator.identity(), lease);
  }

  private byte[] validate(byte[] message, List<String> peekValues, Admission.Lease lease) {
    boolean peek = OptionParser.parsePeek(peekValues);
    return codecs
        .faults()
        .encode(new Faults(collection.intake().validate(format, message, peek, lease).byField()));
  }

  private static <R> R read(Codec<R> codec, byte[] request) {
    try {
      return codec.decode(request);
    } catch (DecodingException refusal) {
      throw Problem.malformed(refusal);
    }
  }

  private ServerMethodDefinition<InputStream, byte[]> define(Methods methods, Rpc rpc) {
    var method =
        methods.define(
            rpc.descriptor(collection.resource(), format),
            format,
            () -> converse(rpc, HEADERS.get()));
    return method.withServerCallHandler((call, headers) ->
        ScopedValue.where(HEADERS, headers)
            .call(() -> method.getServerCallHandler().startCall(call, headers)));
  }

  ServerServiceDefinition bind(Methods methods) {
    Resource<?> resource = collection.resource();
    ServiceDescriptor.Builder descriptor =
        ServiceDescriptor.newBuilder(resource.serviceName(format));
    // Reflection describes protobuf only, and leaves out a service that has no such file.
    if (format == Format.PROTOBUF) {
      descriptor.setSchemaDescriptor((ProtoFileDescriptorSupplier) resource.family()::protoFile);
    }
    List<ServerMethodDefinition<InputStream, byte[]>> defined =
        Stream.of(Rpc.values()).map(rpc -> define(methods, rpc)).toList();
    defined.forEach(method -> descriptor.addMethod(method.getMethodDescriptor()));
    ServerServiceDefinition.Builder service = ServerServiceDefinition.builder(descriptor.build());
    defined.forEach(service::addMethod);
    return service.build();
  }
}

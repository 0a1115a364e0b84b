package tare.codecs.stock;

import com.google.protobuf.CodedInputStream;
import com.google.protobuf.DiscardUnknownFieldsParser;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.Message;
import com.google.protobuf.Parser;
import com.google.protobuf.UnsafeByteOperations;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import tare.codecs.runtime.GeneratedCodec;
import tare.codecs.runtime.Refusal;
import tare.codecs.runtime.StrictDecoder;

/**
 * The base of the generated {@code protobuf} codecs: protoc's classes plus a mapper. It peeks by
 * parsing a cut-down message type and discarding the other fields.
 *
 * @param <M> protoc's class for the message
 * @param <N> protoc's class for the projection
 */
public abstract class ProtobufCodec<T, P, M extends Message, N extends Message>
    extends GeneratedCodec<T, P> implements Phases<T, M, M>, StrictDecoder<T> {
  private final int maxDepth;
  private final Parser<M> parser;
  private final Parser<M> knownFieldsParser;
  private final Parser<N> projectionParser;

  /** Created at the first strict decode, since loading the descriptors is slow. */
  private volatile @Nullable UnknownFieldScanner scanner;

  protected ProtobufCodec(
      String rootName, int maxDepth, Parser<M> parser, Parser<N> projectionParser) {
    super(rootName);
    this.maxDepth = maxDepth;
    this.parser = parser;
    this.knownFieldsParser = DiscardUnknownFieldsParser.wrap(parser);
    this.projectionParser = DiscardUnknownFieldsParser.wrap(projectionParser);
  }

  @Override
  public final M buildDetached(T value) {
    return build(value);
  }

  @Override
  public final byte[] write(M built) {
    return built.toByteArray();
  }

  @Override
  public final M parse(byte[] payload) {
    return parse(parser, payload);
  }

  /**
   * Decodes without retaining the unknown fields, which can take a hundred times their size in
   * memory. Use it on untrusted input.
   */
  public final T decodeKnownFields(byte[] payload) {
    return decodeWith(bytes -> map(parse(knownFieldsParser, bytes)), payload);
  }

  @Override
  public final T decodeStrictly(byte[] payload) {
    return decodeWith(this::readStrictly, payload);
  }

  private T readStrictly(byte[] payload) {
    try {
      getScanner().scan(CodedInputStream.newInstance(payload), 0, maxDepth);
    } catch (IOException e) {
      throw new Refusal(String.valueOf(e.getMessage()), e);
    }
    return readMessage(payload);
  }

  private UnknownFieldScanner getScanner() {
    UnknownFieldScanner current = scanner;
    if (current == null) {
      current = UnknownFieldScanner.of(parse(new byte[0]).getDescriptorForType());
      scanner = current;
    }
    return current;
  }

  private <R> R parse(Parser<R> with, byte[] payload) {
    try {
      // The message then points into the payload for its bytes, and only the mapper copies them.
      CodedInputStream input = UnsafeByteOperations.unsafeWrap(payload).newCodedInput();
      input.enableAliasing(true);
      input.setRecursionLimit(maxDepth);
      R parsed = with.parseFrom(input);
      input.checkLastTagWas(0);
      return parsed;
    } catch (InvalidProtocolBufferException e) {
      throw refuse(new Refusal(String.valueOf(e.getMessage()), e));
    }
  }

  @Override
  protected final byte[] writeMessage(T value) {
    return write(build(value));
  }

  @Override
  protected final T readMessage(byte[] payload) {
    return map(parse(payload));
  }

  @Override
  protected final P readProjection(byte[] payload) {
    return project(parse(projectionParser, payload));
  }

  protected abstract P project(N parsed);
}

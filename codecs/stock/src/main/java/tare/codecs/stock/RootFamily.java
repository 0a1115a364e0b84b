package tare.codecs.stock;

import com.google.protobuf.Descriptors.FileDescriptor;
import tare.codecs.runtime.bson.BsonCodec;

/** A root's six codecs, and what else a service needs of it. */
public interface RootFamily<T> extends CodecFamily<T> {
  PageFamily<T> pages();

  /** The stored form. */
  BsonCodec<T> bson();

  /** The root's {@code .proto}, which declares its gRPC service. */
  FileDescriptor protoFile();
}

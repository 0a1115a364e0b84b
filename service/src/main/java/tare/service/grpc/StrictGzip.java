package tare.service.grpc;

import io.grpc.Decompressor;
import java.io.IOException;
import java.io.InputStream;
import tare.codecs.catalog.Compression;

/** Replaces gRPC's gzip decompressor, which accepts a message that is truncated between members. */
final class StrictGzip implements Decompressor {
  @Override
  public String getMessageEncoding() {
    return Compression.GZIP.label();
  }

  @Override
  public InputStream decompress(InputStream compressed) throws IOException {
    return Compression.GZIP.open(compressed);
  }
}

package tare.gatling.load;

import io.grpc.Compressor;
import io.grpc.CompressorRegistry;
import java.io.OutputStream;
import tare.codecs.catalog.Compression;
import tare.harness.GrpcClient;

/** gRPC clients for requests that were compressed beforehand, as those over HTTP are. */
public final class GrpcChannels {
  static final String COMPRESSION = Compression.GZIP.label();

  private GrpcChannels() {}

  public static GrpcClient open(String host, int port) {
    CompressorRegistry compressors = CompressorRegistry.newEmptyInstance();
    compressors.register(new AlreadyCompressed());
    return new GrpcClient(GrpcClient.channelTo(host, port).compressorRegistry(compressors));
  }

  /** Has a message flagged as compressed, and leaves its bytes alone. */
  private static final class AlreadyCompressed implements Compressor {
    @Override
    public String getMessageEncoding() {
      return COMPRESSION;
    }

    @Override
    public OutputStream compress(OutputStream out) {
      return out;
    }
  }
}

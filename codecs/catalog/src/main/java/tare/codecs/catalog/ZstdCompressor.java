package tare.codecs.catalog;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdCompressCtx;
import com.github.luben.zstd.ZstdDecompressCtx;
import com.github.luben.zstd.ZstdException;

/** One zstd frame for each message. By the library's default it has a size and no checksum. */
final class ZstdCompressor implements Compressor {
  private final ZstdCompressCtx compressing;
  private final ZstdDecompressCtx decompressing = new ZstdDecompressCtx();

  ZstdCompressor(int level) {
    compressing = new ZstdCompressCtx().setLevel(level);
  }

  @Override
  public byte[] compress(byte[] message) {
    return compressing.compress(message);
  }

  @Override
  public byte[] decompress(byte[] compressed) {
    long size = compressed.length == 0 ? -1 : Zstd.getFrameContentSize(compressed);
    if (size < 0 || size > Integer.MAX_VALUE) {
      throw new IllegalArgumentException("Cannot read the zstd data: it states no usable size");
    }
    try {
      return decompressing.decompress(compressed, (int) size);
    } catch (ZstdException e) {
      throw new IllegalArgumentException("Cannot read the zstd data: " + e.getMessage(), e);
    }
  }
}

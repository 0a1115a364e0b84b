package tare.codecs.catalog;

/** A compression library's working memory, for one thread at a time. No call affects the next. */
interface Compressor {
  byte[] compress(byte[] message);

  byte[] decompress(byte[] compressed);
}

package tare.captures.client;

import org.jspecify.annotations.Nullable;
import tare.api.Resource;
import tare.codecs.catalog.Compression;
import tare.codecs.catalog.Format;

/** One request, in terms that any protocol can send. */
sealed interface Call {
  /** What all calls of a case share. */
  record Manner(Resource<?> resource, Format format, @Nullable Compression compression) {}

  /** Saves an encoded message. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Save(byte[] message) implements Call {}

  /** Fetches one message. */
  record Get(String id) implements Call {}

  /** Fetches a page. */
  record GetPage(int limit, long offset) implements Call {}
}

package tare.service.settings;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.unit.DataSize;
import tare.codecs.catalog.Contender;
import tare.service.startup.StartRefusedException;

/**
 * The settings under {@code tare}.
 *
 * @param dataDir the embedded store's folder
 * @param maxMessageSize the largest request body or gRPC message, before and after decompression
 * @param measuring whether to add the routes that a load test needs
 * @param ownCollection the stored collection for {@code /api/own}, or null to find it
 */
@ConfigurationProperties(prefix = "tare", ignoreUnknownFields = false)
public record TareSettings(
    @DefaultValue("direct") Contender.Kind codecs,
    @DefaultValue("tare-data") String dataDir,
    @DefaultValue("8MB") DataSize maxMessageSize,
    @DefaultValue("false") boolean measuring,
    @Nullable String ownCollection) {
  private static final DataSize MIN_MESSAGE_SIZE_LIMIT = DataSize.ofKilobytes(1);
  private static final DataSize MAX_MESSAGE_SIZE_LIMIT = DataSize.ofMegabytes(200);

  /** BSON spells out every name and index, so it can be many times the size of a message. */
  private static final int STORED_BYTES_PER_BYTE = 4;

  private static final DataSize MIN_STORED_SIZE_LIMIT = DataSize.ofMegabytes(32);

  public TareSettings {
    if (maxMessageSize.compareTo(MIN_MESSAGE_SIZE_LIMIT) < 0
        || maxMessageSize.compareTo(MAX_MESSAGE_SIZE_LIMIT) > 0) {
      throw new StartRefusedException(
          "--tare.max-message-size must be from 1KB to 200MB, but is " + maxMessageSize + ".",
          null);
    }
  }

  public String codecsName() {
    return codecs.name().toLowerCase(Locale.ROOT);
  }

  public int maxMessageBytes() {
    return (int) maxMessageSize.toBytes();
  }

  /** The most that one call may store. */
  public int maxStoredBytes() {
    return Math.max(
        STORED_BYTES_PER_BYTE * maxMessageBytes(), (int) MIN_STORED_SIZE_LIMIT.toBytes());
  }
}

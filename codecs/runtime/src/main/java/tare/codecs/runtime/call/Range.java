package tare.codecs.runtime.call;

import org.jspecify.annotations.Nullable;

/** A run of stored messages. With no limit, a page takes its default and a stream takes all. */
public record Range(@Nullable Integer limit, long offset) {}

package tare.service.store;

import org.jspecify.annotations.Nullable;

/**
 * One document of a collection.
 *
 * @param size of the document, in bytes
 * @param document null if it was not loaded
 */
@SuppressWarnings("ArrayRecordComponent") // A copy of every document would cost too much.
public record Stored(long id, int size, byte @Nullable [] document) {}

package tare.codecs.runtime.protobuf;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tare.codecs.runtime.Nesting;
import tare.codecs.runtime.Presence;
import tare.codecs.runtime.Refusal;
import tare.codecs.runtime.bytes.LittleEndian;

/**
 * Walks protobuf messages, lists and maps. A nested message is passed around as a <i>span</i>, its
 * place in the input, and a singular one is read only when its parent has ended, because a later
 * occurrence merges into it.
 */
public final class ProtobufReader extends ProtobufInput {
  /** The span of a message that is not there. Entering it gives an empty message. */
  public static final long ABSENT = 0;

  private final boolean rejectsUnknownFields;
  private int depth;
  private @Nullable SplitMessages splitMessages;
  private @Nullable PostponedEntries postponedEntries;

  ProtobufReader(byte[] bytes, int maxDepth) {
    this(bytes, maxDepth, /* rejectsUnknownFields= */ false);
  }

  ProtobufReader(byte[] bytes, int maxDepth, boolean rejectsUnknownFields) {
    super(bytes, maxDepth);
    this.rejectsUnknownFields = rejectsUnknownFields;
  }

  /** Checks that a message is well formed, without applying the model's rules. */
  public interface SyntaxCheck {
    void check(ProtobufReader in, long span);
  }

  long rootSpan() {
    return span(0, bytes.length);
  }

  private static long span(int start, int end) {
    return (long) start << 32 | end;
  }

  private void moveTo(long span) {
    position = (int) (span >>> 32);
    limit = (int) span;
  }

  public long readSpan() {
    int start = takeDelimited();
    return span(start, position);
  }

  /** Reads a singular message's span, and joins it to any that came before. */
  public long readSpan(long earlier) {
    long span = readSpan();
    if (earlier == ABSENT) {
      return span;
    }
    if (splitMessages == null) {
      splitMessages = new SplitMessages(maxDepth);
    }
    return splitMessages.join(earlier, span);
  }

  public static long required(long span) {
    if (span == ABSENT) {
      throw Presence.missing("");
    }
    return span;
  }

  /** Moves into a message. Pass the result to {@link #leave}. */
  public long enter(long span) {
    long outer = span(position, limit);
    depth = Nesting.descend(depth, maxDepth);
    moveTo(splitMessages == null ? span : splitMessages.firstPart(span, depth));
    return outer;
  }

  public void leave(long outer) {
    depth--;
    moveTo(outer);
  }

  /** Returns 0 at the end of the message. */
  public int nextTag() {
    int at = position;
    if (at >= limit) {
      return splitMessages != null && moveToNextPart(splitMessages) ? readTag() : 0;
    }
    byte first = bytes[at];
    if (first < 1 << 3) {
      return readTag();
    }
    position = at + 1;
    return first;
  }

  private boolean moveToNextPart(SplitMessages split) {
    while (position == limit && split.hasNextPart(depth)) {
      moveTo(split.nextPart(depth));
    }
    return position < limit;
  }

  /** Skips a field that the model lacks, or rejects it in a strict decode. */
  public void skip(int tag) {
    skipValue(tag, depth);
    if (rejectsUnknownFields) {
      throw WireType.createUnknownFieldError(tag);
    }
  }

  /**
   * Takes the next tag if it is this one, in its usual one or two bytes. Any other is left for
   * {@link #nextTag}.
   */
  public boolean takes(int tag) {
    int at = position;
    int size = tag < 0x80 ? 1 : 2;
    // From field 2048 the second byte would be above 127, which no Java byte equals.
    if (limit - at < size
        || (size == 1
            ? bytes[at] != tag
            : bytes[at] != (byte) (tag | 0x80) || bytes[at + 1] != tag >>> 7)) {
      return false;
    }
    position = at + size;
    return true;
  }

  /** Takes the next tag if it is this one again, however it is written. */
  public boolean repeats(int tag) {
    if (takes(tag)) {
      return true;
    }
    int start = position;
    if (start < limit && readInt() == tag) {
      return true;
    }
    position = start;
    return false;
  }

  /** Steps over a run of strings or messages with this tag, and returns how many it had. */
  public int skipRun(int tag) {
    int count = 0;
    do {
      count += 1 + skipShortRun(tag);
      takeDelimited();
    } while (repeats(tag));
    return count;
  }

  /** Steps over elements with a one-byte length that are followed by this one-byte tag. */
  private int skipShortRun(int tag) {
    int count = 0;
    int at = position;
    while (at < limit) {
      int length = bytes[at];
      if (length < 0 || length >= limit - at - 1 || bytes[at + 1 + length] != tag) {
        break;
      }
      at += length + 2;
      count++;
    }
    position = at;
    return count;
  }

  /**
   * The list for the run of strings or messages that starts here, sized by what is really there.
   */
  public <E extends @Nullable Object> List<E> listForRun(@Nullable List<E> earlier, int tag) {
    return earlier == null ? new ArrayList<>(countRun(tag)) : earlier;
  }

  public <V extends @Nullable Object> Map<String, V> mapForRun(
      @Nullable Map<String, V> earlier, int tag) {
    return earlier == null ? Presence.mapFor(countRun(tag)) : earlier;
  }

  private int countRun(int tag) {
    int start = position;
    try {
      return skipRun(tag);
    } catch (Refusal malformed) {
      // Reading the run meets the same fault, and knows the element's index.
      return 0;
    } finally {
      position = start;
    }
  }

  /**
   * Narrows the input to a packed run of numbers, or to one unpacked number. Pass the result to
   * {@link #endNumbers}.
   */
  public int startNumbers(int tag) {
    int outerLimit = limit;
    int start = position;
    if (WireType.of(tag) == WireType.LEN) {
      start = takeDelimited();
    } else {
      skipValue(tag, depth);
    }
    moveTo(span(start, position));
    return outerLimit;
  }

  public <E> List<E> listForNumbers(@Nullable List<E> earlier, int wireType) {
    if (earlier != null) {
      return earlier;
    }
    return new ArrayList<>(
        switch (wireType) {
          case WireType.I32 -> (limit - position) / Integer.BYTES;
          case WireType.I64 -> (limit - position) / Long.BYTES;
          default -> countVarints();
        });
  }

  private int countVarints() {
    int count = 0;
    int at = position;
    for (; limit - at >= Long.BYTES; at += Long.BYTES) {
      count += Long.bitCount(~LittleEndian.getLong(bytes, at) & Varints.CONTINUATION_BITS);
    }
    for (; at < limit; at++) {
      count += ~bytes[at] >>> 31;
    }
    return count;
  }

  public boolean hasNumber() {
    return position < limit;
  }

  public void endNumbers(int outerLimit) {
    limit = outerLimit;
  }

  /** Checks a packed run or one unpacked number, by reading and dropping it. */
  public void checkNumbers(int tag, Consumer<ProtobufReader> readNumber) {
    int outerLimit = startNumbers(tag);
    while (hasNumber()) {
      readNumber.accept(this);
    }
    endNumbers(outerLimit);
  }

  public int depth() {
    return depth;
  }

  /**
   * Holds back the failure of a map's value until the map is complete, since a later entry with the
   * same key would replace the value.
   */
  public void postpone(Map<String, ?> map, String key, RuntimeException failure) {
    if (postponedEntries == null) {
      postponedEntries = new PostponedEntries();
    }
    // The key keeps its first place, as in protobuf-java.
    map.putIfAbsent(key, null);
    postponedEntries.add(map, key, failure);
  }

  /** The same for a message, whose malformed bytes no later entry can excuse. */
  public void postpone(
      Map<String, ?> map,
      String key,
      RuntimeException failure,
      int entryDepth,
      long span,
      SyntaxCheck syntax) {
    depth = entryDepth;
    try {
      syntax.check(this, span);
    } catch (Refusal malformed) {
      throw Refusal.atKey(key, failure);
    }
    postpone(map, key, failure);
  }

  /** Stores an entry, which clears any failure that was postponed for its key. */
  public <V extends @Nullable Object> void put(Map<String, V> map, String key, V value) {
    map.put(key, value);
    if (postponedEntries != null) {
      postponedEntries.remove(map, key);
    }
  }

  /** Returns the complete map, or throws a failure that no later entry cleared. */
  public <V extends @Nullable Object> Map<String, V> finishMap(
      @Nullable Map<String, V> map, String field) {
    if (postponedEntries != null && map != null) {
      postponedEntries.throwIfAny(map, field);
    }
    return Presence.orEmpty(map);
  }
}

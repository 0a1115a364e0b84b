package tare.codecs.runtime.protobuf;

import tare.codecs.runtime.Refusal;

/** The low three bits of a tag, under the names that the protobuf specification gives them. */
public final class WireType {
  public static final int VARINT = 0;
  public static final int I64 = 1;
  public static final int LEN = 2;
  static final int START_GROUP = 3;
  static final int END_GROUP = 4;
  public static final int I32 = 5;

  private WireType() {}

  static int of(int tag) {
    return tag & 7;
  }

  /** The error for a tag whose number the model lacks, or has with another wire type. */
  public static Refusal createUnknownFieldError(int tag) {
    return new Refusal(
        "the model has no field number " + (tag >>> 3) + " with wire type " + of(tag));
  }
}

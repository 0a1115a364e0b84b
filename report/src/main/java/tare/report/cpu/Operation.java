package tare.report.cpu;

/** What is inside a timer. */
public enum Operation {
  ENCODE,
  DECODE,
  PEEK,
  BUILD,
  /** Only in saved results. {@link #BUILD} now uses the String setters. */
  BUILD_WITH_STRINGS,
  WRITE,
  FRESH_BUILDER,
  PARSE,
  VERIFY,
  READ_ALL,
  MAP,
  COMPRESS,
  DECOMPRESS
}

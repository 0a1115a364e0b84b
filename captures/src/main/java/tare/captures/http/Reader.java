package tare.captures.http;

/** Attributes the bytes of one direction, for as long as it knows what they are. */
interface Reader {
  /** What a reader can say after attributing all that it can. */
  enum Progress {
    /** It needs more bytes. A hole that it leaves unattributed ends it. */
    WAITING,
    /** The next byte starts something else. */
    FINISHED,
    /** The next bytes make no sense to it. */
    LOST
  }

  Progress read();

  /**
   * No more bytes will come to this reader.
   *
   * @param closedBySender true if that is because the sender closed the connection
   */
  void stop(boolean closedBySender);
}

package tare.captures.analysis;

import tare.report.wire.Connection;
import tare.report.wire.Exchange;

/** Takes each exchange and each connection when it is over. There may be millions. */
public interface DetailListener {
  DetailListener IGNORED = new DetailListener() {};

  default void add(Exchange exchange) {}

  default void add(Connection connection) {}
}

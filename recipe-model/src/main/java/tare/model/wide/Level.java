package tare.model.wide;

public enum Level {
  TRACE,
  DEBUG,
  INFO,
  NOTICE,
  WARNING,
  ERROR
}

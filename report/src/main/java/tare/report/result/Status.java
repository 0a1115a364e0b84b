package tare.report.result;

/** How far a run got. */
public enum Status {
  COMPLETE,
  /** Still running, or stopped from outside. */
  PARTIAL,
  FAILED
}

package tare.jmh.plan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import tare.report.cpu.Case;
import tare.report.cpu.Timing;

/** Cases that are compared with each other, and so take their forks in the same rounds. */
public record Rivals(List<Case> cases, int forks, Timing timing) {
  /** One fork of each case. Every round starts one case further on, so none is always first. */
  List<Case> round(int round) {
    List<Case> order = new ArrayList<>(cases);
    Collections.rotate(order, -round);
    return order;
  }
}

package tare.model.report;

import java.util.List;

public record Document(
    String name,
    Department department,
    Price price,
    Owner owner,
    Data data,
    Delivery delivery,
    List<Goods> goods) {
  /** The department's code, and the delivery's company and whole address. */
  public record Peek(Department.Peek department, Delivery delivery) {}
}

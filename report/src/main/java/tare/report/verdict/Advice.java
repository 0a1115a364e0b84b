package tare.report.verdict;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tare.report.verdict.Threshold.Standing;

/**
 * Whether leaving JSON pays in one respect.
 *
 * @param clause says so, without a capital or a full stop
 * @param instead a sentence on what saves more than the move that pays, or nothing
 */
public record Advice(Kind kind, String clause, String instead) {
  public enum Kind {
    /** Every format falls short of the threshold under every condition. */
    STAY,
    /** Some format clears it under some condition. */
    MOVE,
    UNCLEAR
  }

  /**
   * From JSON to one format, all else being equal.
   *
   * @param condition such as "with gzip" or "on validate"
   */
  record Move(String format, String condition, Standing standing) {}

  static Advice on(List<Move> moves, String instead) {
    Map<String, List<String>> formatsByScope = new LinkedHashMap<>();
    moves.stream()
        .collect(groupingBy(Move::format, LinkedHashMap::new, toList()))
        .forEach((format, own) -> {
          if (!conditions(own, Standing.CLEARS).isEmpty()) {
            formatsByScope.computeIfAbsent(scope(own), key -> new ArrayList<>()).add(format);
          }
        });
    if (!formatsByScope.isEmpty()) {
      return new Advice(
          Kind.MOVE,
          formatsByScope.entrySet().stream()
              .map(each ->
                  "a move to " + Units.list(each.getValue(), "or") + " pays" + each.getKey())
              .collect(joining("; ")),
          instead);
    }
    // Advice to stay says nothing of a format that the run left out.
    List<String> rivals = moves.stream().map(Move::format).distinct().toList();
    String rival = rivals.size() == 1 ? " rather than move to " + rivals.get(0) : "";
    return decided(moves)
        ? new Advice(Kind.STAY, "stay with JSON" + rival, "")
        : new Advice(Kind.UNCLEAR, "this run cannot tell whether a move pays", "");
  }

  /** Where a format pays. "Only" needs every other condition to be known to fall short. */
  private static String scope(List<Move> moves) {
    List<String> paying = conditions(moves, Standing.CLEARS);
    if (paying.size() == moves.size()) {
      return moves.size() == 1 ? ", as measured " + paying.get(0) : "";
    }
    return decided(moves) ? " only " + Units.list(paying, "or") : " " + Units.list(paying, "and");
  }

  private static boolean decided(List<Move> moves) {
    return moves.stream().noneMatch(move -> move.standing().open());
  }

  private static List<String> conditions(List<Move> moves, Standing standing) {
    return moves.stream().filter(move -> move.standing() == standing).map(Move::condition).toList();
  }
}

package tare.codecs.own.infer;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import tare.codecs.generator.schema.Words;

/** Decides which objects are maps, and which records are one type. */
final class Unifier {
  /** Names under which a record's own kind is usually found. */
  private static final Pattern NAME_OF_KIN =
      Pattern.compile(
          "(.*_)?(child|children|parent|next|prev|previous|left|right|replies|nodes|cause|sub[a-z]*)(_.*)?");

  /** Keys whose value says what an object is, as in a syntax tree or a JSON Schema. */
  private static final List<String> KEYS_OF_A_TAG =
      List.of("type", "kind", "_type", "@type", "nodeType");

  /** So many keys in common are no coincidence, whatever the inner object is called. */
  private static final int TELLING_KEYS = 6;

  /** Objects, with the key that they were first found under. */
  private record Found(Members members, String name) {}

  private record Visit(Place place, String name, boolean isElement) {}

  private Unifier() {}

  static void unify(Place root) {
    settle(root).forEach(Unifier::joinWithOwnKind);
    joinSameShapes(settle(root));
    // A join can bring together lists and objects that have not been judged as one yet.
    int before;
    int after = settle(root).size();
    do {
      before = after;
      after = settle(root).size();
    } while (after != before);
  }

  /** Judges from the root down, since a map's values are judged together. Returns the records. */
  private static List<Found> settle(Place root) {
    List<Found> records = new ArrayList<>();
    Set<Members> seen = new HashSet<>();
    Deque<Visit> open = new ArrayDeque<>(List.of(new Visit(root, "", false)));
    for (Visit visit = open.poll(); visit != null; visit = open.poll()) {
      Merger.run(visit.place()::settleLists);
      for (Place elements : visit.place().elements().values()) {
        open.add(new Visit(elements, visit.name(), true));
      }
      Members members = visit.place().members();
      if (members == null || !seen.add(members)) {
        continue;
      }
      // The name of a list of tags says nothing of each tag.
      if (MapOrRecord.isMap(members, visit.isElement() ? "" : visit.name())) {
        Merger.run(members::becomeMap);
      } else if (ProtocLimit.isPassedBy(members)) {
        Merger.run(members::becomeMap);
        members.wasTooWide = true;
      }
      Place entries = members.entries();
      if (entries != null) {
        open.add(new Visit(entries, visit.name(), true));
      } else {
        records.add(new Found(members, visit.name()));
        members.keys().forEach(key -> open.add(new Visit(members.at(key), key, false)));
      }
    }
    return records;
  }

  private static void joinWithOwnKind(Found found) {
    for (String key : List.copyOf(found.members().current().keys())) {
      Members outer = found.members().current();
      for (Members inner : recordsIn(outer.at(key), new HashSet<>())) {
        if (areNodesOfOneTree(outer, inner.current())
            || isOwnKind(outer, found.name(), key, inner.current())) {
          Merger.run(merger -> merger.join(outer, inner));
        }
      }
    }
  }

  /** The records at a place, inside any lists and maps. */
  private static List<Members> recordsIn(Place place, Set<Members> seen) {
    List<Members> records = new ArrayList<>();
    place.elements().values().forEach(elements -> records.addAll(recordsIn(elements, seen)));
    Members members = place.members();
    if (members != null && seen.add(members)) {
      Place entries = members.entries();
      records.addAll(entries == null ? List.of(members) : recordsIn(entries, seen));
    }
    return records;
  }

  /** The nodes of one tree have different keys, and would otherwise need a type for each path. */
  private static boolean areNodesOfOneTree(Members outer, Members inner) {
    if (!shareATag(outer, inner)) {
      return false;
    }
    // One word in common may be chance, as with an order and its delivery that are both "express".
    long shared = inner.keys().stream().filter(outer::has).count();
    return (shared > 1 && 2 * shared > inner.keys().size())
        || inner.keys().stream()
            .flatMap(key -> recordsIn(inner.at(key), new HashSet<>()).stream())
            .anyMatch(third -> shareATag(inner, third));
  }

  private static boolean shareATag(Members outer, Members inner) {
    return KEYS_OF_A_TAG.stream()
        .filter(key -> outer.has(key) && inner.has(key))
        .anyMatch(key -> {
          TextKinds these = outer.at(key).text;
          TextKinds those = inner.at(key).text;
          return these != null && those != null && these.sharesConstantWith(those);
        });
  }

  private static boolean isOwnKind(Members outer, String outerName, String key, Members inner) {
    long shared = inner.keys().stream().filter(outer::has).count();
    boolean nestsAgain = inner.has(key);
    boolean keepsWhatIsRequired =
        outer.keys().stream()
            .allMatch(each ->
                each.equals(key) || inner.has(each) || outer.at(each).values < outer.count());
    boolean isNamedSo = outerName.equals(key) || NAME_OF_KIN.matcher(Words.snake(key)).matches();
    return shared > 0
        && 2 * shared >= inner.keys().size()
        && (nestsAgain
            ? keepsWhatIsRequired || 2 * shared > outer.keys().size()
            : keepsWhatIsRequired
                && (isNamedSo || shared >= TELLING_KEYS || (outer.isTagged() && inner.isTagged())))
        && fieldsAgree(outer, inner, new HashSet<>());
  }

  private static void joinSameShapes(List<Found> records) {
    Map<Set<String>, List<Members>> byKeys = new HashMap<>();
    for (Found found : records) {
      Members members = found.members().current();
      List<Members> rivals =
          byKeys.computeIfAbsent(Set.copyOf(members.keys()), _ -> new ArrayList<>());
      rivals.stream()
          .filter(rival -> rival.current().entries() == null && members.entries() == null)
          .filter(rival -> fieldsAgree(rival.current(), members, new HashSet<>()))
          .findFirst()
          .ifPresentOrElse(
              rival -> Merger.run(merger -> merger.join(rival, members)),
              () -> rivals.add(members));
    }
  }

  /** Whether joining the two would make no choice or map of what is a plain type now. */
  private static boolean fieldsAgree(Members one, Members other, Set<List<Members>> assumed) {
    return one == other
        || !assumed.add(List.of(one, other))
        || one.keys().stream()
            .filter(other::has)
            .allMatch(key -> agree(one.at(key), other.at(key), assumed));
  }

  private static boolean agree(Place one, Place other, Set<List<Members>> assumed) {
    if (one.kinds().isEmpty() || other.kinds().isEmpty()) {
      return true;
    }
    Members these = one.members();
    Members those = other.members();
    return one.kinds().equals(other.kinds())
        && (one.numbers == null
            || other.numbers == null
            || NumberRange.agree(one.numbers, other.numbers))
        && (these == null || those == null || objectsAgree(these, those, assumed))
        && listsAgree(one, other, assumed);
  }

  private static boolean listsAgree(Place one, Place other, Set<List<Members>> assumed) {
    if (one.elements().size() == 1 && other.elements().size() == 1) {
      return agree(
          one.elements().values().iterator().next(),
          other.elements().values().iterator().next(),
          assumed);
    }
    return one.elements().keySet().equals(other.elements().keySet());
  }

  private static boolean objectsAgree(Members one, Members other, Set<List<Members>> assumed) {
    Place these = one.entries();
    Place those = other.entries();
    if (one.nonEmptyCount() == 0 || other.nonEmptyCount() == 0) {
      return true;
    } else if (these != null || those != null) {
      return these != null
          && those != null
          && (!assumed.add(List.of(one, other)) || agree(these, those, assumed));
    }
    long shared = one.keys().stream().filter(other::has).count();
    boolean overlap =
        2 * shared >= Math.max(one.keys().size(), other.keys().size())
            || (shared > 0 && one.isTagged() && other.isTagged());
    return overlap && fieldsAgree(one, other, assumed);
  }
}

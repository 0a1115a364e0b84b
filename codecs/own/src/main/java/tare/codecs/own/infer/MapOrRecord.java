package tare.codecs.own.infer;

import java.util.Currency;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import tare.codecs.generator.schema.Words;

/** Judges whether the keys of the objects at one place are data or names. */
final class MapOrRecord {
  /** Numbers, dates, versions, hashes and UUIDs, addresses, paths, and anything very long. */
  private static final Pattern DATA =
      Pattern.compile(
          "(?s)v?[-+]?\\d[\\d.,:/TZWQ +_-]*|(?=.*\\d)(0x)?[\\p{XDigit}:-]{8,}|[^@\\s]+@[^@\\s]+|\\S*/\\S*|.{65,}");

  /** Never a field's name: a mail address or a UUID. */
  private static final Pattern PRIVATE =
      Pattern.compile(
          "(?i)[\\w.+-]+@(?!odata)[a-z\\d.-]+\\.[a-z]+|\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

  /** A column of a table, such as km/h or a survey's question. A media type is none. */
  private static final Pattern HEADING =
      Pattern.compile("(?s)(?!(application|text|image)/)\\p{L}+/\\p{L}+|\\p{L}.* .*");

  /** Such as SKU-1001 or cus_9s6XKzkNRiz8i3, but not field_17. */
  private static final Pattern ID =
      Pattern.compile(
          "(?i)(?!(f|k|c|p|v|x|key|field|col|column|attr|prop|param|var|feature|metric|value)_?\\d+$)"
              + "([\\w-]*[a-z][-_:#]?\\d{3,}|[a-z]+[-:#]\\d+|(?=(.*[a-z]\\d){2})[\\w-]{8,}|-[\\w-]{19})");

  /** Countries, currencies and locales. */
  private static final Pattern CODE = Pattern.compile("[A-Z]{2,3}|[a-z]{2}[-_][A-Z]{2}");

  private static final Set<String> CURRENCIES =
      Currency.getAvailableCurrencies().stream()
          .map(Currency::getCurrencyCode)
          .collect(Collectors.toSet());

  private static final Pattern NAME = Pattern.compile("(?U)[@$_]?\\p{L}[\\w-]*");

  /** How databases and telemetry tag a value with its type. */
  private static final Pattern TYPE_TAG = Pattern.compile("[SNBLM]|[SNB]S|BOOL|NULL|[a-z]+Value");

  private static final Pattern NAME_OF_A_MAP =
      Pattern.compile(
          "(?!config_map)(.*_)?(labels|tags|annotations|headers|env|dependencies(_meta)?|scripts|translations|map|by_[a-z]+)");

  /** Where JSON Schema, OpenAPI and search indexes describe fields by name. */
  private static final Pattern NAME_OF_DESCRIPTIONS =
      Pattern.compile("(pattern_)?properties|definitions|defs|schemas");

  private static final List<String> KEYS_OF_A_DESCRIPTION =
      List.of("type", "$ref", "properties", "oneOf", "anyOf", "allOf", "enum");

  private static final int FEW = 3;
  private static final int SEVERAL = 8;
  private static final int MANY = 16;
  private static final int HUNDREDS = 200;

  private final Members members;
  private final List<String> keys;
  private final List<Place> values;

  private MapOrRecord(Members members) {
    this.members = members;
    keys = members.keys();
    values = keys.stream().map(members::at).toList();
  }

  /** Takes the key under which the objects were found. */
  static boolean isMap(Members members, String name) {
    return !members.keys().isEmpty() && new MapOrRecord(members).isMap(name);
  }

  private boolean isMap(String name) {
    boolean sameKeysEachTime = members.nonEmptyCount() > 1 && fill() >= 0.9;
    double data =
        sameKeysEachTime
            ? share(DATA.asMatchPredicate().and(HEADING.asMatchPredicate().negate()))
            : share(DATA);
    if ((data == 1 && (!sameKeysEachTime || haveOneKind()))
        || share(PRIVATE) >= 0.25
        || describesFields(name)) {
      return true;
    }
    if (!valuesAreAlike()) {
      return (keys.size() >= HUNDREDS && fill() < 0.05)
          || (haveOneKind() && data + share(ID) > 0.8)
          || (keys.size() >= 2 * MANY && arePlain() && mostOccurOnce() && fill() < 0.3);
    }
    return data >= 0.5
        || NAME_OF_A_MAP.matcher(Words.snake(name)).matches()
        || keysAreCodes(sameKeysEachTime)
        || holdsTaggedValues()
        || (objects().size() >= (sameKeysEachTime ? 2 * MANY : SEVERAL))
        || (!sameKeysEachTime && (keysLookLikeData() || keysVary()));
  }

  private boolean describesFields(String name) {
    List<Members> objects = objects();
    return NAME_OF_DESCRIPTIONS.matcher(Words.snake(name)).matches()
        && objects.size() >= 0.8 * keys.size()
        && 2
                * objects.stream()
                    .filter(object -> KEYS_OF_A_DESCRIPTION.stream().anyMatch(object::has))
                    .count()
            > keys.size();
  }

  /** A few that every object has, such as ID, AGE and ZIP, are more likely a table's columns. */
  private boolean keysAreCodes(boolean sameKeysEachTime) {
    return keys.size() > FEW
        && share(CODE) > 0.9
        && share(TYPE_TAG) < 0.5
        && (!sameKeysEachTime
            || keys.size() >= SEVERAL
            || share(key -> key.length() != 3 || CURRENCIES.contains(key)) > 0.5);
  }

  private boolean keysLookLikeData() {
    return share(DATA) + share(ID) > 0.5 || (keys.size() >= MANY && share(NAME) < 0.5);
  }

  /** A record with many optional fields still has some that it always has. */
  private boolean keysVary() {
    if (members.nonEmptyCount() < 2 || share(TYPE_TAG) > 0.5) {
      return false;
    }
    boolean someAlways =
        values.stream().anyMatch(value -> value.values >= 0.9 * members.nonEmptyCount());
    boolean mostOnce = mostOccurOnce();
    return someAlways
        ? keys.size() >= 2 * MANY && mostOnce && fill() < 0.3
        : (keys.size() >= FEW && mostOnce) || (keys.size() >= MANY && fill() < 0.3);
  }

  private boolean mostOccurOnce() {
    return values.stream().filter(value -> value.values == 1).count() > 0.6 * keys.size();
  }

  private boolean arePlain() {
    return values.stream().allMatch(value -> value.members() == null && value.elements().isEmpty());
  }

  /** The share of the possible key and object pairs that occur. */
  private double fill() {
    return values.stream().mapToLong(value -> value.values).sum()
        / ((double) keys.size() * members.nonEmptyCount());
  }

  private double share(Pattern pattern) {
    return share(pattern.asMatchPredicate());
  }

  private double share(Predicate<String> test) {
    return keys.stream().filter(test).count() / (double) keys.size();
  }

  private boolean haveOneKind() {
    return values.stream().flatMap(value -> value.kinds().stream()).distinct().count() <= 1;
  }

  private List<Members> objects() {
    return values.stream().map(Place::members).filter(Objects::nonNull).toList();
  }

  private boolean holdsTaggedValues() {
    List<Members> objects = objects();
    return !objects.isEmpty()
        && objects.stream()
            .allMatch(object ->
                object.isTagged() && object.keys().stream().allMatch(TYPE_TAG.asMatchPredicate()))
        && keys.size() > 1;
  }

  /** Whether one type would suit them all. */
  private boolean valuesAreAlike() {
    return haveOneKind() && (holdsTaggedValues() || areAlike(values));
  }

  private static boolean areAlike(List<Place> places) {
    if (places.stream().flatMap(place -> place.kinds().stream()).distinct().count() > 1) {
      return false;
    }
    List<Place> elements =
        places.stream().flatMap(place -> place.elements().values().stream()).toList();
    if (!elements.isEmpty()) {
      return areAlike(elements);
    }
    List<Members> records =
        places.stream()
            .map(Place::members)
            .filter(Objects::nonNull)
            .filter(object -> !object.keys().isEmpty() && new MapOrRecord(object).share(DATA) < 0.5)
            .toList();
    long distinctKeys =
        records.stream().flatMap(record -> record.keys().stream()).distinct().count();
    return records.stream().mapToLong(record -> record.keys().size()).sum()
            >= 0.5 * distinctKeys * records.size()
        && (records.size() != 2
            || records.getFirst().keys().stream().anyMatch(records.get(1)::has));
  }
}

package tare.codecs.conformance.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static tare.codecs.conformance.RandomValues.pick;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.io.JsonStringEncoder;
import tools.jackson.core.json.JsonFactory;

/** Changes a JSON document value by value, so that it stays well formed far more often than not. */
final class JsonRewriter {
  private static final JsonFactory JSON_FACTORY = new JsonFactory();

  static final List<String> TOKENS =
      Stream.of(
              """
              null null null null true false {} [] [null] [[]] [1] ["a"] ["RED"] [true] [2.5] [{}] {"k":null} {"k":1} {"k":{}}
              0 -0 1 -1 7 2.5 1.0 -0.0 1e2 1E-400 1e39 3.4028235e38 3.4028236e38 1e999 -1e999 01 +1 .5 1. NaN
              16777217 1.00000017881393421514957253748434595763683319091796875 2147483647 2147483648 -2147483649
              9007199254740993 9223372036854775807 9223372036854775808 123456789012345678901234567890
              "" "1" "2.5" "true" "null" "NaN" "Infinity" "-Infinity" "+Infinity" "INF" "-INF" "nan" "\\u0020NaN"
              "RED" "red" "\\u0052ED" "RED\\u0020" "\\tRED" "CUP" "INFO" "NONE" "0"
              "QQ==" "QQ" "QQ=" "QR==" "QQ==QQ==" "QUJD\\nQUJD" "\\u0020QUJD" "-_-_" "\\ud83d" "\\u0000"
              """
                  .split("\\s+"))
          .toList();

  /** An object or array if it has children, whose keys are null in an array. */
  private static final class Node {
    String key;
    String text;
    List<Node> children;

    Node copy() {
      Node copy = new Node();
      copy.key = key;
      copy.text = text;
      copy.children =
          children == null ? null : new ArrayList<>(children.stream().map(Node::copy).toList());
      return copy;
    }
  }

  private final Random random;

  JsonRewriter(Random random) {
    this.random = random;
  }

  byte[] rewrite(byte[] payload) {
    try (JsonParser parser = JSON_FACTORY.createParser(ObjectReadContext.empty(), payload)) {
      parser.nextToken();
      Node root = read(parser);
      for (int left = 1 + random.nextInt(2); left > 0; left--) {
        changeSomewhereIn(root);
      }
      return write(root).getBytes(UTF_8);
    }
  }

  private void changeSomewhereIn(Node parent) {
    List<Node> members = parent.children;
    if (members == null || members.isEmpty()) {
      replace(parent);
      return;
    }
    int at = random.nextInt(members.size());
    Node member = members.get(at);
    if (member.children != null && random.nextInt(3) > 0) {
      changeSomewhereIn(member);
      return;
    }
    switch (random.nextInt(12)) {
      case 0 -> members.remove(at);
      case 1 -> Collections.shuffle(members, random);
      case 2 -> members.add(member.copy());
      case 3, 4, 5 -> {
        Node twin = member.copy();
        changeSomewhereIn(twin);
        members.add(pick(random, List.of(0, at, members.size())), twin);
      }
      case 6 -> rename(member, pick(random, members));
      default -> replace(member);
    }
  }

  private void replace(Node node) {
    node.text = random.nextInt(10) == 0 ? "[" + write(node) + "]" : pick(random, TOKENS);
    node.children = null;
  }

  private void rename(Node member, Node sibling) {
    if (member.key != null) {
      String escaped = "\"\\u%04x%s".formatted((int) member.key.charAt(1), member.key.substring(2));
      member.key =
          pick(random, List.of(sibling.key, escaped, member.key.toUpperCase(Locale.ROOT), "\"\""));
    }
  }

  private static Node read(JsonParser parser) {
    Node node = new Node();
    JsonToken first = parser.currentToken();
    node.text = first == JsonToken.VALUE_STRING ? quote(parser.getString()) : parser.getString();
    if (first.isStructStart()) {
      node.children = new ArrayList<>();
      while (!parser.nextToken().isStructEnd()) {
        String key = null;
        if (first == JsonToken.START_OBJECT) {
          key = quote(parser.currentName());
          parser.nextToken();
        }
        Node child = read(parser);
        child.key = key;
        node.children.add(child);
      }
    }
    return node;
  }

  private static String quote(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    JsonStringEncoder.getInstance().quoteAsString(text, quoted);
    return quoted.append('"').toString();
  }

  private String write(Node node) {
    if (node.children == null) {
      return node.text;
    }
    String space = pick(random, List.of("", "", "", " ", "\r\n\t"));
    return node.children.stream()
        .map(child -> (child.key == null ? "" : child.key + space + ":" + space) + write(child))
        .collect(
            Collectors.joining(
                space + "," + space, node.text + space, node.text.equals("{") ? "}" : "]"));
  }
}

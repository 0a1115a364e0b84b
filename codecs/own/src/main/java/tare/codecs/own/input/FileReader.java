package tare.codecs.own.input;

import java.io.CharConversionException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;
import tare.codecs.runtime.Nesting;
import tare.codecs.runtime.Refusal;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonPointer;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;

/** Reads one file as JSON values one after another, which JSON Lines are too. */
final class FileReader {
  private final Path file;
  private final @Nullable JsonPointer each;
  private final IntPredicate filter;
  private final Consumer<Sample> sink;
  private final Notes notes;
  private int ordinal;
  private int startLine;
  private int topLevelValueCount;
  private boolean hasDuplicateKey;

  FileReader(
      Path file, @Nullable String each, IntPredicate filter, Consumer<Sample> sink, Notes notes) {
    this.file = file;
    this.each = each == null ? null : JsonPointer.compile(each);
    this.filter = filter;
    this.sink = sink;
    this.notes = notes;
  }

  /** Takes the first message's ordinal, and returns the one after the last. */
  int read(int firstOrdinal, ByteLimit limit) {
    ordinal = firstOrdinal;
    int maxDepth = Nesting.MAX_LEVELS + (each == null ? 0 : each.toString().split("/", -1).length);
    JsonFactory factory =
        JsonFactory.builder()
            .streamReadConstraints(
                StreamReadConstraints.builder()
                    .maxNestingDepth(maxDepth)
                    .maxStringLength(MessageMinifier.MAX_MESSAGE_BYTES)
                    .build())
            .build();
    String name = file.toString().toLowerCase(Locale.ROOT);
    try (InputStream stored = Files.newInputStream(file);
        InputStream content =
            name.endsWith(".gz") && Files.size(file) > 0
                ? new StrictGzipInputStream(stored, file)
                : stored;
        Reader text = new JsonTextReader(limit.wrapStream(content));
        JsonParser parser = factory.createParser(ObjectReadContext.empty(), text)) {
      readValues(parser);
    } catch (IOException e) {
      throw createReadError(e);
    }
    if (each == null
        && topLevelValueCount > 1
        && (name.endsWith(".json") || name.endsWith(".json.gz"))) {
      notes.add("A .json file holds several values, so each is a message.");
    }
    return ordinal;
  }

  /** Whether {@link #read} found only white space. */
  boolean isEmpty() {
    return topLevelValueCount == 0;
  }

  private void readValues(JsonParser parser) {
    try {
      while (parser.nextToken() != null) {
        topLevelValueCount++;
        if (each == null) {
          readMessage(parser);
        } else if (!readList(parser, each)) {
          throw createError(
              parser.currentTokenLocation(),
              "the value that ends here has no list at -Deach=" + each + ".");
        }
        startLine = 0;
      }
    } catch (JacksonIOException e) {
      throw createReadError(Objects.requireNonNull(e.getCause()));
    } catch (JacksonException e) {
      TokenStreamLocation at =
          e.getLocation() == null || e instanceof StreamConstraintsException
              ? parser.currentLocation()
              : e.getLocation();
      if (e.getOriginalMessage().startsWith("String value length")) {
        throw createError(at, MessageMinifier.TOO_LARGE);
      }
      // Jackson's advice on its own settings is of no use here.
      throw createError(
          at,
          e.getOriginalMessage()
              .replaceAll(
                  "(?s) \\((not recognized|consider enabling|start marker|for \\w+ starting).*|, from `.*?`|: enable `.*",
                  ""));
    } catch (Refusal e) {
      throw createError(parser.currentTokenLocation(), String.valueOf(e.getMessage()));
    }
  }

  /** Reads the current value to its end, and returns whether the pointer led to a list in it. */
  private boolean readList(JsonParser parser, JsonPointer rest) {
    boolean isList = parser.hasToken(JsonToken.START_ARRAY);
    if (!parser.currentToken().isStructStart() || (rest.matches() && !isList)) {
      parser.skipChildren();
      return false;
    }
    boolean found = rest.matches();
    boolean hasMatched = false;
    for (int index = 0; !parser.nextToken().isStructEnd(); index++) {
      if (rest.matches()) {
        readMessage(parser);
        continue;
      }
      boolean onPath =
          isList ? rest.matchesElement(index) : rest.matchesProperty(parser.currentName());
      if (!isList) {
        parser.nextToken();
      }
      if (onPath && hasMatched) {
        throw new Refusal("a key of -Deach=" + each + " occurs twice in one object.");
      } else if (onPath) {
        hasMatched = true;
        found = readList(parser, rest.tail());
      } else {
        parser.skipChildren();
      }
    }
    return found;
  }

  private void readMessage(JsonParser parser) {
    if (filter.test(ordinal)) {
      startLine = parser.currentTokenLocation().getLineNr();
      MessageMinifier minifier = new MessageMinifier(parser);
      sink.accept(new Sample(ordinal, file, startLine, minifier.readMessage()));
      if (minifier.hasDuplicateKey() && !hasDuplicateKey) {
        hasDuplicateKey = true;
        notes.add(
            "Files have duplicate keys, whose last value is used, as in the codecs",
            file + " (first at line " + startLine + ")");
      }
      startLine = 0;
    } else {
      parser.skipChildren();
    }
    ordinal++;
  }

  private PayloadException createReadError(IOException cause) {
    return new PayloadException(
        "Cannot read %s: %s"
            .formatted(
                file,
                switch (cause) {
                  case CharConversionException _ -> cause.getMessage();
                  case EOFException _, ZipException _ -> "it is truncated, corrupt or not gzip.";
                  default -> cause;
                }));
  }

  private PayloadException createError(TokenStreamLocation at, String reason) {
    String start =
        startLine == 0 || startLine == at.getLineNr()
            ? ""
            : " (in the message from line " + startLine + ")";
    return new PayloadException(
        "%s, line %s, column %s%s: %s"
            .formatted(file, at.getLineNr(), at.getColumnNr(), start, reason));
  }
}

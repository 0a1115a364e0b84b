package tare.report.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.cfg.MapperConfig;
import tools.jackson.databind.introspect.AnnotatedMember;
import tools.jackson.databind.introspect.JacksonAnnotationIntrospector;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Saves and loads results as JSON. */
public final class ResultFiles {
  private static final JsonMapper JSON =
      JsonMapper.builder()
          .enable(SerializationFeature.INDENT_OUTPUT)
          .enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
          .annotationIntrospector(new RequiredKeys())
          .build();

  private static final String REDACTED_FAILURE =
      "The error may quote the payload, so only the run's terminal output has it.";

  private ResultFiles() {}

  public static void write(Path file, Record result) throws IOException {
    ObjectNode tree = JSON.valueToTree(result);
    // An error from a codec, a library or the service may quote the payload's keys and values.
    if (tree.hasNonNull("failure")
        && tree.findValues("provenance").stream().anyMatch(run -> run.hasNonNull("payload"))) {
      tree.put("failure", REDACTED_FAILURE);
    }
    replace(file, JSON.writeValueAsBytes(tree));
  }

  /** Replaces the file in one step, so that a run killed at any moment leaves a whole one. */
  public static void replace(Path file, byte[] content) throws IOException {
    Path draft = file.resolveSibling(file.getFileName() + ".tmp");
    Files.write(draft, content);
    Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
  }

  /** Refuses, with an {@link IOException} that says why, a file of another kind or version. */
  public static <R extends Record> R read(Path file, Class<R> type, int formatVersion)
      throws IOException {
    try {
      JsonNode tree = JSON.readTree(Files.readAllBytes(file));
      JsonNode version = tree.path("formatVersion");
      if (!version.isInt()) {
        throw new IOException(
            file + " is not one of Tare's result files: it has no formatVersion.");
      }
      if (version.intValue() != formatVersion) {
        throw new IOException(
            "%s has format version %s, and this Tare reads version %s."
                .formatted(file, version, formatVersion));
      }
      return JSON.treeToValue(tree, type);
    } catch (JacksonException e) {
      throw new IOException(file + " is damaged: " + e.getOriginalMessage(), e);
    }
  }

  /** Every key must be there, but for those that a file may leave out. */
  private static final class RequiredKeys extends JacksonAnnotationIntrospector {
    private static final long serialVersionUID = 1;

    @Override
    public Boolean hasRequiredMarker(MapperConfig<?> config, AnnotatedMember member) {
      return !member.hasAnnotation(JsonInclude.class);
    }
  }
}

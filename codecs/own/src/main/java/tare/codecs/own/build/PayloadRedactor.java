package tare.codecs.own.build;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tare.codecs.generator.schema.Message;
import tare.codecs.generator.schema.Schema;
import tare.codecs.generator.schema.ValueType.MessageRef;
import tare.report.result.PayloadInfo;

/**
 * Removes keys and file names from a payload's description before results get it. Inference cannot
 * tell a field's name from data, so no key is kept.
 */
final class PayloadRedactor {
  private PayloadRedactor() {}

  static PayloadInfo redactInfo(PayloadInfo info, Schema schema) {
    return new PayloadInfo(
        info.messages(),
        info.distinct(),
        info.measured(),
        info.minified(),
        info.writtenJson(),
        info.jsonTextShare(),
        describeProjection(schema),
        info.jvmOptions(),
        info.notes().stream().map(PayloadRedactor::redactNote).toList());
  }

  private static PayloadInfo.Note redactNote(PayloadInfo.Note note) {
    return note.paths().isEmpty()
        ? note
        : new PayloadInfo.Note(
            "%s (%s in target/tare/own/%s)."
                .formatted(note.text(), note.paths().size(), TakeHome.NOTES),
            List.of());
  }

  /** Such as "#1, #4.#2 of own.proto". */
  private static String describeProjection(Schema schema) {
    return schema.projection().isProjection()
        ? listNumberPaths(schema, schema.projection(), List.of())
            .collect(Collectors.joining(", ", "", " of own.proto"))
        : "the whole message";
  }

  private static Stream<String> listNumberPaths(
      Schema schema, Message projection, List<String> enclosingNames) {
    List<String> openNames =
        Stream.concat(enclosingNames.stream(), Stream.of(projection.name())).toList();
    return projection.fields().stream()
        .flatMap(field ->
            field.shape().innermost() instanceof MessageRef ref
                    && schema.message(ref).isProjection()
                    && !openNames.contains(ref.name())
                ? listNumberPaths(schema, schema.message(ref), openNames)
                    .map(path -> "#" + field.number() + "." + path)
                : Stream.of("#" + field.number()));
  }
}

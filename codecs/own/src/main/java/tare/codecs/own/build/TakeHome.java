package tare.codecs.own.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import tare.codecs.own.input.Notes;
import tare.report.result.PayloadInfo;

/** The folder with the schemas and records that the user can keep. */
record TakeHome(Path folder) {
  static final String NOTES = "notes.txt";

  private static final String RECORDS = "records";
  private static final String CHECKSUM = "records.checksum";

  /** Lists the paths and file names, which results omit. */
  void writeNotes(PayloadInfo info) throws IOException {
    List<String> lines = new ArrayList<>(List.of("Peek reads: " + info.peek()));
    for (PayloadInfo.Note note : info.notes()) {
      lines.add(note.text());
      note.paths().forEach(path -> lines.add("  " + path));
    }
    Files.write(folder.resolve(NOTES), lines);
  }

  void writeSchemas(Map<Path, String> schemas) throws IOException {
    Trees.write(folder, schemas);
  }

  /**
   * Replaces the records. Any that were edited in place are moved aside, and the notes say where.
   */
  void writeRecords(Map<Path, String> sources, Notes notes) throws IOException {
    Path records = folder.resolve(RECORDS);
    Path checksum = folder.resolve(CHECKSUM);
    if (Files.exists(records)
        && !(Files.exists(checksum) && Files.readString(checksum).equals(checksumOf(records)))) {
      Path aside = Files.createTempDirectory(folder, "edited-").resolve(RECORDS);
      Files.move(records, aside);
      notes.add(
          "The records that you edited were moved to "
              + folder.relativize(aside)
              + ", beside the new ones.");
    }
    Trees.delete(records, _ -> true);
    Trees.write(records, sources);
    Files.writeString(checksum, checksumOf(records));
  }

  private static String checksumOf(Path records) throws IOException {
    CRC32 sum = new CRC32();
    for (Path source : Compiler.sourcesIn(records)) {
      sum.update(Files.readAllBytes(source));
    }
    return Long.toHexString(sum.getValue());
  }
}

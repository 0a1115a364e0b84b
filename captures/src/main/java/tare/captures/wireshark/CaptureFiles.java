package tare.captures.wireshark;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import tare.captures.wireshark.CaptureSplitter.State;

/** Streams the packets of pcap or pcapng files, which may be gzipped, as one capture. */
public final class CaptureFiles {
  /** pcapng, then pcap in microseconds and in nanoseconds, each in both byte orders. */
  private static final Set<String> MAGIC_NUMBERS =
      Set.of("0a0d0d0a", "a1b2c3d4", "d4c3b2a1", "a1b23c4d", "4d3cb2a1");

  private static final String GZIP_MAGIC = "1f8b";

  private static final int MAX_CHUNK_RECORDS = 200_000;

  private CaptureFiles() {}

  /** Passes the packets of {@code files} to {@code consumer}, and returns any warnings. */
  public static List<String> readPackets(List<Path> files, Consumer<Packet> consumer)
      throws IOException {
    return readPackets(files, MAX_CHUNK_RECORDS, consumer);
  }

  static List<String> readPackets(List<Path> files, int maxChunkRecords, Consumer<Packet> consumer)
      throws IOException {
    Set<Path> realPaths = new HashSet<>();
    for (Path file : files) {
      requireCapture(file);
      if (!realPaths.add(file.toRealPath())) {
        throw new IOException(file + " is given more than once.");
      }
    }
    var reader = new PacketReader(consumer);
    List<String> warnings = new ArrayList<>();
    for (Path file : files.size() == 1 ? files : sortByStartTime(files)) {
      // A warning is part of the report, which holds no file names.
      String label =
          files.size() == 1
              ? "The file"
              : "File %d of %d".formatted(files.indexOf(file) + 1, files.size());
      switch (readFile(file, maxChunkRecords, reader)) {
        case TRUNCATED ->
            warnings.add(
                label
                    + " is cut off in the middle of a packet. The whole packets before the cut are"
                    + " reported.");
        case DAMAGED ->
            warnings.add(label + " is damaged. The packets before the damage are reported.");
        case READING, COMPLETE -> {}
      }
    }
    reader.getDuplicateWarning().ifPresent(warnings::add);
    return warnings;
  }

  /**
   * A shell expands {@code api.pcap10} before {@code api.pcap2}, and a ring buffer wraps, so the
   * arguments' order is not reliable. It breaks ties, except between numbered files of one series.
   */
  private static List<Path> sortByStartTime(List<Path> files) throws IOException {
    record SortKey(Path file, double startTime, int seriesIndex) {}
    Map<String, Integer> seriesIndexes = new HashMap<>();
    List<SortKey> keys = new ArrayList<>();
    for (Path file : files) {
      String series = file.toString().replaceAll("\\d", "");
      int seriesIndex = seriesIndexes.computeIfAbsent(series, _ -> keys.size());
      keys.add(new SortKey(file, readStartTime(file), seriesIndex));
    }
    return keys.stream()
        .sorted(
            Comparator.comparingDouble(SortKey::startTime)
                .thenComparingInt(SortKey::seriesIndex)
                .thenComparingInt(key -> key.file().toString().length())
                .thenComparing(SortKey::file))
        .map(SortKey::file)
        .toList();
  }

  private static double readStartTime(Path file) throws IOException {
    try (Program tshark = Tshark.start("-c", "1", "-r", file.toAbsolutePath().toString())) {
      String line = PacketReader.openLines(tshark).readLine();
      try {
        return line == null ? 0 : new Row(line).getTimestamp();
      } catch (IOException e) {
        throw new IOException(file + ": " + e.getMessage(), e);
      }
    }
  }

  private static State readFile(Path file, int maxChunkRecords, PacketReader reader)
      throws IOException {
    Path chunkFile = Files.createTempFile("tare-chunk", ".pcap");
    chunkFile.toFile().deleteOnExit();
    try (InputStream content = open(file)) {
      var splitter = new CaptureSplitter(content, maxChunkRecords);
      while (splitter.getState() == State.READING) {
        splitter.writeChunk(chunkFile);
        if (!splitter.hasHeader()) {
          throw new IOException(file + " is cut off or damaged before its first packet.");
        }
        if (!readChunk(chunkFile, reader)) {
          return State.DAMAGED;
        }
      }
      return splitter.getState();
    } finally {
      Files.delete(chunkFile);
    }
  }

  /** Returns false if tshark stopped at a damaged record. */
  private static boolean readChunk(Path chunkFile, PacketReader reader) throws IOException {
    try (Program tshark = Tshark.start("-r", chunkFile.toAbsolutePath().toString());
        InputStream content = Files.newInputStream(chunkFile)) {
      reader.readPackets(tshark, content);
      if (tshark.exitCode() == 0) {
        return true;
      }
      String errors = tshark.readErrorOutput();
      if (errors.contains("damaged or corrupt") || errors.contains("cut short")) {
        return false;
      }
      throw tshark.failure();
    }
  }

  /** tshark would also open JSON, images and logs, each as one packet. */
  private static void requireCapture(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      throw new IOException(file + (Files.exists(file) ? " is not a file." : " does not exist."));
    }
    String magic;
    try {
      magic = magic(open(file));
    } catch (ZipException | EOFException e) {
      throw new IOException(file + " is a damaged gzip file.", e);
    }
    if (magic.isEmpty()) {
      throw new IOException(file + " is empty, so it is not a capture.");
    }
    if (!MAGIC_NUMBERS.contains(magic)) {
      throw new IOException(
          file
              + " is not a pcap or pcapng capture. If it is a capture in another format, convert"
              + " it: editcap FILE converted.pcapng");
    }
  }

  private static InputStream open(Path file) throws IOException {
    boolean packed = magic(Files.newInputStream(file)).startsWith(GZIP_MAGIC);
    InputStream content = Files.newInputStream(file);
    return packed ? new GZIPInputStream(content, 1 << 16) : content;
  }

  private static String magic(InputStream content) throws IOException {
    try (content) {
      return HexFormat.of().formatHex(content.readNBytes(4));
    }
  }
}

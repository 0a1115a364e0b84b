package tare.captures;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import tare.captures.analysis.CaptureAnalyzer;
import tare.captures.analysis.DetailListener;
import tare.captures.http.CompressionSampler;
import tare.captures.http.PathRedactor;
import tare.report.wire.CaptureReport;
import tare.report.wire.Connection;
import tare.report.wire.Exchange;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** Prints a capture's report as one JSON object, with every exchange and connection. */
final class JsonReport {
  private static final JsonMapper JSON =
      JsonMapper.builder().enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS).build();

  private JsonReport() {}

  /** Prints nothing unless every file could be reported on. */
  static void print(
      List<Path> files, CompressionSampler sampler, PathRedactor pathRedactor, OutputStream out)
      throws IOException {
    try (var exchanges = new SpooledArray("exchanges");
        var unpairedResponses = new SpooledArray("responsesWithoutRequest");
        var connections = new SpooledArray("connections")) {
      CaptureReport report =
          CaptureAnalyzer.analyzeFiles(
              files,
              sampler,
              pathRedactor,
              new DetailListener() {
                @Override
                public void add(Exchange exchange) {
                  (exchange.request() == null ? unpairedResponses : exchanges).add(exchange);
                }

                @Override
                public void add(Connection connection) {
                  connections.add(connection);
                }
              });
      byte[] summary = JSON.writeValueAsBytes(report);
      // The arrays go before the object's closing brace.
      out.write(summary, 0, summary.length - 1);
      exchanges.writeTo(out);
      unpairedResponses.writeTo(out);
      connections.writeTo(out);
      out.write("}\n".getBytes(UTF_8));
      out.flush();
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  /** An array that waits on disk, since it may be larger than the heap. One element to a line. */
  private static final class SpooledArray implements Closeable {
    private final String name;
    private final SeekableByteChannel file;
    private final OutputStream elements;
    private String separator = "\n";

    SpooledArray(String name) throws IOException {
      this.name = name;
      file =
          Files.newByteChannel(
              Files.createTempFile("tare-" + name, ".json"), READ, WRITE, DELETE_ON_CLOSE);
      elements = new BufferedOutputStream(Channels.newOutputStream(file), 1 << 16);
    }

    void add(Record element) {
      try {
        elements.write(separator.getBytes(UTF_8));
        elements.write(JSON.writeValueAsBytes(element));
        separator = ",\n";
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    void writeTo(OutputStream out) throws IOException {
      elements.flush();
      out.write((",\n\"" + name + "\":[").getBytes(UTF_8));
      Channels.newInputStream(file.position(0)).transferTo(out);
      out.write(']');
    }

    @Override
    public void close() throws IOException {
      file.close();
    }
  }
}

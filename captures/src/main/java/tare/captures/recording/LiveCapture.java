package tare.captures.recording;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tare.captures.wireshark.Packet;
import tare.captures.wireshark.PacketReader;
import tare.captures.wireshark.Program;
import tare.captures.wireshark.Tshark;

/**
 * dumpcap records to a file while tshark reads along, so every wait is for a packet that has really
 * been recorded. Datagrams to a socket of our own mark the start and the end.
 */
final class LiveCapture implements AutoCloseable {
  private static final Pattern DROPS =
      Pattern.compile("received/dropped on interface .*?: \\d+/(\\d+)");
  private static final int PACKET_TIMEOUT_SECONDS = 60;
  private static final int MILLIS_BETWEEN_MARKS = 20;
  private static final int START_MARK = 1;
  private static final int END_MARK = 200;

  private final DatagramSocket marks;
  private final Program dumpcap;
  private final Program tshark;
  private final BlockingQueue<Packet> arriving = new LinkedBlockingQueue<>();
  private final List<FutureTask<?>> pumps = new ArrayList<>();
  private final Connections connections = new Connections();

  private LiveCapture(Link link, List<Integer> ports) throws IOException {
    marks = new DatagramSocket(0, InetAddress.getLoopbackAddress());
    String filter =
        ports.stream().map(port -> "tcp port " + port + " or ").collect(joining())
            + ("udp port " + marks.getLocalPort());
    tshark = Tshark.start("-l", "-r", "-");
    dumpcap =
        Program.start(
            List.of("dumpcap", "-q", "-i", link.name(), "-B", "128", "-f", filter, "-w", "-"));
  }

  /** Returns once packets on these ports are being recorded. */
  static LiveCapture start(Link link, List<Integer> ports, Path file)
      throws IOException, InterruptedException {
    var capture = new LiveCapture(link, ports);
    try {
      Files.createFile(file);
      capture.pump(() -> capture.copyTo(file));
      capture.pump(() -> capture.dissect(file));
      capture.next(true);
      return capture;
    } catch (IOException | InterruptedException e) {
      capture.close();
      throw e;
    }
  }

  private void pump(Callable<Boolean> work) {
    var task = new FutureTask<>(work);
    pumps.add(task);
    Thread thread = new Thread(task, "capture");
    thread.setDaemon(true);
    thread.start();
  }

  private boolean copyTo(Path file) throws IOException {
    try (InputStream recorded = dumpcap.output();
        OutputStream saved = Files.newOutputStream(file);
        OutputStream dissected = tshark.input()) {
      byte[] buffer = new byte[1 << 16];
      for (int read = recorded.read(buffer); read >= 0; read = recorded.read(buffer)) {
        saved.write(buffer, 0, read);
        dissected.write(buffer, 0, read);
        dissected.flush();
      }
    }
    return true;
  }

  private boolean dissect(Path file) throws IOException {
    try (InputStream saved = Files.newInputStream(file)) {
      new PacketReader(arriving::add).readPackets(tshark, saved);
    }
    return true;
  }

  /** Waits until so many connections have closed, and returns the packets of each, in order. */
  List<List<Packet>> finish(int expected) throws IOException, InterruptedException {
    while (connections.closed() < expected) {
      connections.add(next(false));
    }
    // The last FIN's ACK is already on its way, ahead of the mark.
    mark(END_MARK);
    for (Packet packet = next(false);
        packet.segment() != null || packet.ipLength() < END_MARK;
        packet = next(false)) {
      connections.add(packet);
    }
    dumpcap.stop();
    awaitPumps();
    dumpcap.exitCode();
    requireNoDrops(dumpcap.readErrorOutput());
    return connections.packets();
  }

  static void requireNoDrops(String statistics) throws IOException {
    Matcher drops = DROPS.matcher(statistics);
    if (!drops.find()) {
      throw new IOException("dumpcap did not say whether it dropped packets: " + statistics);
    }
    if (!drops.group(1).equals("0")) {
      throw new IOException(
          "dumpcap dropped %s packets. Record again on a quieter machine."
              .formatted(drops.group(1)));
    }
  }

  private Packet next(boolean marking) throws IOException, InterruptedException {
    long deadline = System.nanoTime() + SECONDS.toNanos(PACKET_TIMEOUT_SECONDS);
    Packet packet = null;
    while (packet == null) {
      if (pumps.stream().anyMatch(FutureTask::isDone) || System.nanoTime() - deadline > 0) {
        dumpcap.stop();
        awaitPumps();
        throw new IOException(
            "The capture lacks packets that were sent. %s %s"
                .formatted(dumpcap.readErrorOutput(), tshark.readErrorOutput()));
      }
      if (marking) {
        mark(START_MARK);
      }
      packet = arriving.poll(MILLIS_BETWEEN_MARKS, MILLISECONDS);
    }
    return packet;
  }

  private void mark(int size) throws IOException {
    marks.send(new DatagramPacket(new byte[size], size, marks.getLocalSocketAddress()));
  }

  private void awaitPumps() throws IOException, InterruptedException {
    try {
      for (FutureTask<?> pump : pumps) {
        pump.get();
      }
    } catch (ExecutionException e) {
      throw new IOException("Cannot keep the capture: " + e.getMessage(), e);
    }
  }

  @Override
  public void close() throws IOException {
    try (marks;
        tshark) {
      dumpcap.close();
    }
  }
}

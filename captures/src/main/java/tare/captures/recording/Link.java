package tare.captures.recording;

import java.io.IOException;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tare.captures.wireshark.Program;
import tare.rig.RunFailure;

/**
 * The loopback interface, once it is known that Wireshark's programs can record on it.
 *
 * @param isolated true in a private network namespace
 * @param wireshark its version
 */
public record Link(String name, int mtu, boolean isolated, String wireshark) {
  private static final Pattern VERSION = Pattern.compile("\\d+\\.\\d+\\.\\d+");

  public static Link check(boolean isolated) throws IOException, RunFailure {
    Matcher version = VERSION.matcher(Program.run(List.of("tshark", "--version")));
    Program.run(List.of("editcap", "--version"));
    NetworkInterface loopback = NetworkInterface.getByInetAddress(InetAddress.getLoopbackAddress());
    try {
      // Listing an interface's link types opens it, as recording does.
      Program.run(List.of("dumpcap", "-i", loopback.getName(), "-L"));
    } catch (IOException e) {
      throw new RunFailure(
          """
          dumpcap cannot record on %s. Give yourself the permission, and log in again:
            sudo dpkg-reconfigure wireshark-common && sudo usermod -aG wireshark $USER   (Debian, Ubuntu)
            sudo usermod -aG wireshark $USER          (Fedora)
            brew install --cask wireshark-chmodbpf    (macOS)
          The cause: %s\
          """
              .formatted(loopback.getName(), e.getMessage()),
          e);
    }
    return new Link(
        loopback.getName(),
        loopback.getMTU(),
        isolated,
        version.find() ? version.group() : "unknown");
  }
}

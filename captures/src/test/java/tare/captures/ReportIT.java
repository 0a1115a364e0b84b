package tare.captures;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static tare.captures.synthetic.Bytes.get;
import static tare.captures.synthetic.Bytes.ok;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import tare.captures.synthetic.Capture;
import tare.testing.Program;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** {@code captures.jar FILE}. */
@Timeout(value = 3, unit = MINUTES)
class ReportIT {
  private final Capture capture = new Capture();
  @TempDir Path home;

  @Test
  void neitherTheTableNorTheJsonHoldsASecret() throws Exception {
    Program.require("tshark");
    var tcp = capture.connect(80);
    tcp.server.send(ok(1));
    tcp.client.send(
        """
        POST /accounts/hunter2x9/orders?key=hunter2 HTTP/1.1\r
        Host: hunter2.test\r
        Cookie: hunter2\r
        Authorization: Basic hunter2\r
        Content-Type: text/plain; x=hunter2\r
        Content-Length: 7\r
        \r
        hunter2\
        """);
    tcp.server.send("HTTP/1.1 302 hunter2\r\nLocation: /hunter2\r\nContent-Length: 0\r\n\r\n");
    tcp.client.send(get("/soups"));
    capture.write(home.resolve("my capture.pcap"));
    // A profile that would leave tshark with nothing to report.
    Files.writeString(home.resolve("disabled_protos"), "tcp\n");
    Map<String, String> profile = Map.of("WIRESHARK_CONFIG_DIR", home.toString());

    Jar table = Jar.run(home, profile, "my capture.pcap");
    Jar json = Jar.run(home, profile, "my capture.pcap", "--json");

    assertThat(table.errors() + json.errors()).isEmpty();
    assertThat(table.output()).contains("POST /accounts/{id}/orders", "gzip-6 saves");
    assertThat(table.output() + json.output()).doesNotContain("hunter2", "192.0.2");
    JsonNode report = JsonMapper.shared().readTree(json.output());
    assertThat(report.get("frames").intValue()).isEqualTo(7);
    assertThat(report.get("frameBytes").longValue()).isEqualTo(capture.frameBytes());
    assertThat(report.get("tcpPayloadBytes").longValue())
        .isEqualTo(capture.frameBytes() - 7 * Capture.BARE);
    assertThat(report.get("exchanges")).hasSize(2);
    assertThat(report.get("responsesWithoutRequest")).hasSize(1);
    assertThat(report.at("/exchanges/0/request/bytes/body").intValue()).isEqualTo(7);
    assertThat(report.at("/connections/0/bytes/setUp").intValue()).isEqualTo(3 * Capture.BARE);
  }

  @Test
  void showsUnlistedSegmentsOnlyWhenTheUserAsks() throws Exception {
    Program.require("tshark");
    var tcp = capture.connect(80);
    tcp.client.send(get("/soups/erin?key=hunter2"));
    capture.write(home.resolve("a.pcap"));
    capture.frames.clear();
    tcp.server.send(ok(5));
    capture.write(home.resolve("a.pcap1"));

    Jar named = Jar.run(home, Map.of(), "--route-words", "stews,soups", "a.pcap", "a.pcap1");
    Jar all = Jar.run(home, Map.of(), "a.pcap", "--show-paths", "--json");

    assertThat(named.output()).contains("GET /soups/{id}  (no type -> application/json)");
    assertThat(all.output()).contains("\"/soups/erin\"").doesNotContain("hunter2");
    assertThat(named.errors() + all.errors()).isEmpty();
  }

  @Test
  void aMissingTsharkGetsTheCommandThatInstallsIt() throws Exception {
    capture.write(home.resolve("a.pcap"));

    Jar jar = Jar.run(home, Map.of("PATH", home.toString()), "a.pcap", "--json");

    assertThat(jar.exitCode()).isEqualTo(1);
    assertThat(jar.output()).isEmpty();
    assertThat(jar.errors()).contains("apt-get install tshark").doesNotContain("Exception");
  }

  @Test
  void withNoArgumentsItExplainsItself() throws Exception {
    assertThat(Jar.run(home, Map.of()).output())
        .contains("FILE... [--json] [--show-paths]", "-Dsuite");
  }
}

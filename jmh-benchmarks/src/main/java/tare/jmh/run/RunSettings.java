package tare.jmh.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.Locale;
import org.openjdk.jmh.runner.CompilerHints;
import tare.codecs.catalog.Catalog;
import tare.codecs.catalog.Compression;
import tare.codecs.runtime.json.JsonSettings;
import tare.jmh.plan.Selection;
import tare.report.cpu.Settings;
import tare.rig.Suite;

/** Finds out the settings that are saved with a result. */
final class RunSettings {
  private RunSettings() {}

  static Settings of(Selection selection) {
    return new Settings(
        selection.suite().label(),
        selection.suite() != Suite.SMOKE,
        Catalog.contenders().get(0).name(),
        selection.headline(),
        blackholeMode(),
        jacksonBufferPool(),
        Arrays.stream(Compression.values()).collect(toMap(Compression::label, Compression::level)),
        selection.overrides().threads(),
        selection.overrides().mixed());
  }

  /**
   * Asks the factory that both JSON codecs use. ScratchRecyclerPool is saved as scratch-recycler.
   */
  private static String jacksonBufferPool() {
    String type = JsonSettings.newFactory(0)._getRecyclerPool().getClass().getSimpleName();
    return type.replaceAll("Pool$", "").replaceAll("\\B([A-Z])", "-$1").toLowerCase(Locale.ROOT);
  }

  /** JMH only tells this as a line of its log. */
  private static String blackholeMode() {
    var hints = new ByteArrayOutputStream();
    CompilerHints.printHints(new PrintStream(hints, true, UTF_8));
    return hints.toString(UTF_8).replaceAll("(?s).*Blackhole mode: (.*?) \\(.*", "$1");
  }
}

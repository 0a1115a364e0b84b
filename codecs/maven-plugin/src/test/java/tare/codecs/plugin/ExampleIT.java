package tare.codecs.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.shared.invoker.DefaultInvocationRequest;
import org.apache.maven.shared.invoker.DefaultInvoker;
import org.apache.maven.shared.invoker.MavenInvocationException;
import org.codehaus.plexus.util.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tare.codecs.generator.lock.LockFile;

/** Builds a copy of the example with Maven, and changes it as its owner would, with no clean. */
class ExampleIT {
  private static final Path EXAMPLE = Path.of("../../examples/shop");
  private static final String ORDER = "src/main/java/com/example/shop/Order.java";

  @TempDir Path temporary;
  private Path project;

  @Test
  void theExampleBuildsAndFollowsItsRecords() throws Exception {
    project = temporary.resolve("a shop");
    FileUtils.copyDirectoryStructure(
        EXAMPLE.resolve("src").toFile(), project.resolve("src").toFile());
    Files.copy(EXAMPLE.resolve("pom.xml"), project.resolve("pom.xml"));
    Files.copy(EXAMPLE.resolve(LockFile.FILE_NAME), project.resolve(LockFile.FILE_NAME));
    // Under CI this also proves that the committed lock file is up to date.
    assertThat(runTests(/* isCi= */ true)).contains("Tests run: 8, Failures: 0", "BUILD SUCCESS");

    // Stale codecs would compile, and take each constant for the other.
    edit(
        "@WireNumber(4)\n    SHIPPED,\n    @WireNumber(1)\n    OPEN,",
        "@WireNumber(1) OPEN, @WireNumber(4) SHIPPED,");
    edit("@WireNumber(4) String city", "@WireNumber(4) String town");
    assertThat(runTests(/* isCi= */ true))
        .contains("tare-codecs.lock is outdated", "BUILD FAILURE");
    assertThat(runTests(/* isCi= */ false)).contains("Tests run: 8, Failures: 0", "BUILD SUCCESS");
    assertThat(project.resolve("target/schemas/order.proto"))
        .content()
        .contains("town = 4;", "reserved 3;");

    edit("@WireNumber(4) String town", "@WireNumber(2) Object town");
    assertThat(runTests(/* isCi= */ false))
        .contains(
            "Order.town: Object has no wire type",
            "Order.customer: the number 2 is already in use.",
            "BUILD FAILURE")
        .doesNotContain("\tat ");
  }

  private void edit(String old, String replacement) throws IOException {
    String source = String.join("\n", Files.readAllLines(project.resolve(ORDER)));
    assertThat(source).contains(old);
    Files.writeString(project.resolve(ORDER), source.replace(old, replacement));
  }

  private String runTests(boolean isCi) throws MavenInvocationException {
    var output = new StringBuilder();
    var request = new DefaultInvocationRequest();
    request
        .setBaseDirectory(project.toFile())
        .setJavaHome(new File(System.getProperty("java.home")))
        .setMavenOpts("-XX:TieredStopAtLevel=1")
        .setLocalRepositoryDirectory(new File(System.getProperty("example.repository")))
        .setGlobalSettingsFile(new File("src/test/resources/settings.xml"))
        .setBatchMode(true)
        .addShellEnvironment("CI", String.valueOf(isCi))
        .setInputStream(InputStream.nullInputStream())
        .setOutputHandler(line -> output.append(line).append('\n'))
        .addArgs(
            List.of(
                "-ntp",
                "-Ddownloaded=" + Path.of(System.getProperty("users.repository")).toUri(),
                "test"));
    new DefaultInvoker().execute(request);
    return output.toString();
  }
}

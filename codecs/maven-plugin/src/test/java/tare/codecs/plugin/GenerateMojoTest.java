package tare.codecs.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.maven.model.Resource;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.project.MavenProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GenerateMojoTest {
  @TempDir Path root;
  private final MavenProject project = new MavenProject();
  private final Map<String, Object> context = new HashMap<>();
  private String ci;

  @BeforeEach
  void writeAProject() throws Exception {
    project.setFile(root.resolve("pom.xml").toFile());
    project.getBuild().setDirectory(root.resolve("target").toString());
    project.getBuild().setOutputDirectory(root.resolve("target/classes").toString());
    project.addCompileSourceRoot(root.resolve("java").toString());
    var resources = new Resource();
    resources.setDirectory("resources");
    project.addResource(resources);
    Files.writeString(
        Files.createDirectories(root.resolve("resources")).resolve("names.properties"), "BIG=Big");
    Files.writeString(
        Files.createDirectories(root.resolve("java/shop")).resolve("Api.java"),
        """
        package shop;
        public class Api {
          public record Order(Size size) {}
          public record Line(int quantity) {}
          public enum Size {
            BIG;
            final String title = java.util.ResourceBundle.getBundle("names").getString(name());
          }
        }
        """);
  }

  @Test
  void anEnumMayLoadTheProjectsResources() throws Exception {
    generate("shop.Api$Order");

    assertThat(root.resolve("target/schemas/order.proto")).content().contains("BIG");
  }

  @Test
  void aSecondExecutionMayRepeatTheFirstButNotWipeItsCodecs() throws Exception {
    generate("shop.Api$Line");
    generate("shop.Api$Line");

    assertThatThrownBy(() -> generate("shop.Api$Order")).hasMessageContaining("one execution");
    assertThat(root.resolve("target/schemas/line.proto")).exists();
  }

  @Test
  void firstBuildWritesLockFileAndUnchangedBuildDoesNotTouchIt() throws Exception {
    generate("shop.Api$Line");
    assertThat(getLockFile()).content().contains("record shop.Api$Line\n  1 quantity int\n");

    FileTime past = FileTime.fromMillis(86_400_000);
    Files.setLastModifiedTime(getLockFile(), past);
    generate("shop.Api$Line");
    assertThat(Files.getLastModifiedTime(getLockFile())).isEqualTo(past);
  }

  @Test
  void ciBuildFailsWithoutWritingWhenLockFileIsMissingOrOutdated() throws Exception {
    ci = "true";
    assertThatThrownBy(() -> generate("shop.Api$Line")).hasMessageContaining("lock is missing");
    assertThat(getLockFile()).doesNotExist();

    ci = "false";
    generate("shop.Api$Line");
    String checkedOutOnWindows = Files.readString(getLockFile()).replace("\n", "\r\n");
    Files.writeString(getLockFile(), checkedOutOnWindows);
    ci = "1";
    generate("shop.Api$Line");

    editSource("int quantity", "String product, int quantity");
    assertThatThrownBy(() -> generate("shop.Api$Line")).hasMessageContaining("lock is outdated");
    assertThat(Files.readString(getLockFile())).isEqualTo(checkedOutOnWindows);
  }

  @Test
  void rejectedChangeLeavesLockFileAndSchemasUnchanged() throws Exception {
    generate("shop.Api$Line");
    String lockText = Files.readString(getLockFile());

    editSource("int quantity", "long quantity");
    assertThatThrownBy(() -> generate("shop.Api$Line"))
        .isInstanceOf(MojoFailureException.class)
        .hasMessageContaining("Line.quantity: its type changed from int to long");
    assertThat(Files.readString(getLockFile())).isEqualTo(lockText);
    assertThat(root.resolve("target/schemas/line.proto")).content().contains("int32 quantity = 1;");
  }

  @Test
  void deletedLockFileStopsBuildThatWouldChangeNumbers() throws Exception {
    generate("shop.Api$Line");
    Files.delete(getLockFile());
    generate("shop.Api$Line");
    editSource("int quantity", "int price, int quantity");
    generate("shop.Api$Line");
    String lockText = Files.readString(getLockFile());
    Path backupFile = root.resolve("target/tare-codecs.lock.bak");

    Files.delete(getLockFile());
    assertThatThrownBy(() -> generate("shop.Api$Line"))
        .isInstanceOf(MojoFailureException.class)
        .hasMessageContaining("was deleted")
        .hasMessageContaining(backupFile.toString());
    assertThat(getLockFile()).doesNotExist();
    assertThat(backupFile).hasContent(lockText);

    Files.delete(backupFile);
    generate("shop.Api$Line");
    assertThat(getLockFile()).content().contains("  1 price int\n  2 quantity int\n");
  }

  private Path getLockFile() {
    return root.resolve("tare-codecs.lock");
  }

  private void editSource(String target, String replacement) throws Exception {
    Path source = root.resolve("java/shop/Api.java");
    Files.writeString(source, Files.readString(source).replace(target, replacement));
  }

  private void generate(String record) throws Exception {
    var mojo = new GenerateMojo();
    mojo.records = List.of(record);
    mojo.project = project;
    mojo.ci = ci;
    mojo.setPluginContext(context);
    mojo.execute();
  }
}

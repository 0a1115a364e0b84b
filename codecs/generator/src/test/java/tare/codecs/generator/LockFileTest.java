package tare.codecs.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tare.codecs.generator.lock.LockFile;
import tare.codecs.generator.lock.LockUpdate;
import tare.codecs.generator.records.RecordReader;
import tare.codecs.generator.schema.GenerationException;

/** Which edits the lock file allows, and the numbers that they get. */
public class LockFileTest {
  private static final String TYPES =
      " enum State { NEW, PAID } record Note(String text) {} record Memo(String text) {}";

  private TestProject project;

  @BeforeEach
  void createProject(@TempDir Path directory) {
    project = new TestProject(directory);
  }

  @AfterEach
  void closeProject() throws IOException {
    project.close();
  }

  private Generator generate(String components) throws Exception {
    return project.generate("record Root(" + components + ") {}" + TYPES);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          int a, int b                       | int b, int c, int a                     | 1 a int;2 b int;3 c int
          int a, int b                       | int b                                   | 2 b int;reserved 1 a int
          int a, int b                       | @WireNumber(1) int c, int b             | 1 c int;2 b int
          int a, int b                       | @WireNumber(3) int c, int b             | 2 b int;3 c int;reserved 1 a int
          int a                              | @WireNumber(2) long a                   | 2 a long;reserved 1 a int
          int a                              | @WireNumber(2) long a, @WireNumber(1) int old | 1 old int;2 a long
          int a                              | int a, @WireNumber(2) Instant at        | 1 a int;2 at Instant
          @WireNumber(7) int a               | int b, int a                            | 7 a int;8 b int
          int a                              | int a, Map<String, List<@Nullable byte[]>> b | 1 a int;2 b Map<String,List<byte[]?>>
          """)
  void allowedEditKeepsNumbers(String before, String after, String expectedEntries)
      throws Exception {
    generate(before);
    generate(after);

    assertThat(project.getLockText())
        .endsWith("record app.Model$Root\n  " + expectedEntries.replace(";", "\n  ") + "\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          int a         | long a                       | Root.a: its type changed from int to long
          int a         | @Nullable Integer a          | from int to int?
          List<Long> a  | List<@Nullable Long> a       | from List<long> to List<long?>
          long a        | Instant a                    | from long to Instant
          long a        | @JsonFormat(shape = JsonFormat.Shape.STRING) long a | from long to quoted-long
          Note a        | Memo a                       | from app.Model$Note to app.Model$Memo
          int a         | @WireNumber(1) long b        | Root.b: its type changed
          int a, int b  | int c, int b                 | annotate c with @WireNumber(1) for a. If it is unrelated, annotate it with @WireNumber(3)
          int a         | String b                     | Root.b: is new and a was removed, which may be a rename
          int a         | int a, State state           | Root.state: is new and has no default value
          int a, int b  | @WireNumber(2) int a, @WireNumber(1) int b | Root.a: has @WireNumber(2), but its number in tare-codecs.lock is 1
          int a         | @WireNumber(5) int a         | Root.a: has @WireNumber(5), but
          int a         | int a, @WireNumber(1) int b  | Root.b: the number 1 is already in use by a
          @WireNumber(4000) int a | int a, int b       | Root.b: the number 4001 is not from 1 to 4000
          """)
  void unsafeEditStopsBuild(String before, String after, String expectedError) throws Exception {
    generate(before);

    assertThatThrownBy(() -> generate(after))
        .isInstanceOf(GenerationException.class)
        .hasMessageContaining(expectedError);
  }

  @Test
  void removedNumbersAreReservedInSchemasAndNeverReused() throws Exception {
    project.generate("record Root(int a, State b, int c) {} enum State { NEW, PAID }");
    Map<Path, String> schemas =
        project.generate("record Root(State b) {} enum State { NEW }").schemaFiles();

    assertThat(schemas.get(Path.of("root.proto")))
        .contains("b = 2;\n  reserved 1;\n  reserved 3;\n}", "STATE_NEW = 1;\n  reserved 2;\n}");
    assertThat(schemas.get(Path.of("root.fbs")))
        .contains(
            "(id: 0, deprecated);\n  b:State (id: 1);\n  unused2:bool (id: 2, deprecated);\n}",
            "// reserved 2");
    assertThatThrownBy(() -> generate("State b, @WireNumber(3) int d"))
        .hasMessageContaining("Root.d: the number 3 belonged to a removed member");
    project.generate("record Root(State b, long c) {} enum State { NEW, VOID }");
    assertThat(project.getLockText()).contains("  4 c long\n", "  3 VOID\n");
  }

  @Test
  void revertedRemovalStopsBuildUntilNumberIsRestoredOrReplaced() throws Exception {
    generate("int fee, State state");
    project.generate("record Root(State state) {} enum State { NEW }");

    assertThatThrownBy(() -> generate("int fee, State state"))
        .hasMessageContaining("Root.fee: was removed in an earlier build")
        .hasMessageContaining("\"reserved 1 fee\"")
        .hasMessageContaining("State.PAID: was removed in an earlier build")
        .hasMessageContaining("@WireNumber(3)");

    project.replaceInLockFile("reserved 2 PAID", "2 PAID");
    generate("@WireNumber(3) int fee, State state");
    assertThat(project.getLockText())
        .contains("  3 fee int\n  reserved 1 fee int\n", "  1 NEW\n  2 PAID\n");
  }

  @Test
  void exchangedNamesStopBuildUntilLockFileIsEdited() throws Exception {
    generate("int payer, int payee");
    String exchanged = "@WireNumber(1) int payee, @WireNumber(2) int payer";
    assertThatThrownBy(() -> generate(exchanged))
        .hasMessageContaining("If it took another member's name, edit the names in that file.");

    project.replaceInLockFile("1 payer int\n  2 payee", "1 payee int\n  2 payer");
    generate(exchanged);
    assertThat(project.getLockText()).contains("  1 payee int\n  2 payer int\n");
  }

  @Test
  void partlyReplacedClassNameIsRejected() throws Exception {
    project.generate("record Root(List<Line> lines) {} record Line(int a, int b) {}");

    assertThatThrownBy(() -> project.replaceInLockFile("<app.Model$Line>", "<app.Model$Item>"))
        .hasMessageContaining("app.Model$Item, the type of app.Model$Root.lines");

    project.replaceInLockFile("app.Model$Line", "app.Model$Item");
    project.generate("record Root(List<Item> lines) {} record Item(int b, int a) {}");
    assertThat(project.getLockText()).contains("record app.Model$Item\n  1 a int\n  2 b int\n");
  }

  @Test
  void renamedConstantAndChangedKindStopBuild() throws Exception {
    generate("State state");

    assertThatThrownBy(
            () -> project.generate("record Root(State state) {} enum State { NEW, SETTLED }"))
        .hasMessageContaining("State.SETTLED: is new and PAID was removed");
    assertThatThrownBy(() -> project.generate("record Root(State state) {} record State() {}"))
        .hasMessageContaining("app.Model$State: changed between a record and an enum");
  }

  @Test
  void unusedTypeKeepsItsNumbers() throws Exception {
    generate("State state");
    generate("");
    project.generate("record Root(@Nullable State state) {} enum State { PAID, NEW }");

    assertThat(project.getLockText()).contains("enum app.Model$State\n  1 NEW\n  2 PAID\n");
  }

  public record Renamed(int b, int a) {}

  @Test
  void renamedRootStopsBuildUntilLockFileIsEdited() throws Exception {
    generate("int a, int b");
    String name = Renamed.class.getName();
    var unedited = new LockUpdate(LockFile.parse(project.getLockText()));
    RecordReader.read(Renamed.class, unedited);
    assertThatThrownBy(() -> unedited.finish(List.of(name)))
        .hasMessageContaining(name + " is new in <records> and app.Model$Root was removed");

    LockFile edited = LockFile.parse(project.getLockText().replace("app.Model$Root", name));
    var lock = new LockUpdate(edited);
    assertThat(RecordReader.read(Renamed.class, lock).root().field(1).javaName()).isEqualTo("a");
    assertThat(lock.finish(List.of(name))).isEqualTo(edited);
  }

  @Test
  void rootRenamedToNameOfUnusedEntryStopsBuild() {
    String name = Renamed.class.getName();
    String lockText =
        "version 1;root app.V2;record app.V2;1 b int;2 a int;record %s;1 a int;2 b int"
            .formatted(name);
    var lock = new LockUpdate(LockFile.parse(lockText.replace(';', '\n')));
    RecordReader.read(Renamed.class, lock);

    assertThatThrownBy(() -> lock.finish(List.of(name)))
        .hasMessageContaining(name + " is new in <records> and app.V2 was removed");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                                           | the file has no entries
          version 2                                    | line 1: expected "version 1"
          version 1;record a.B;<<<<<<< HEAD            | line 3: "<<<<<<< HEAD" is not a valid entry
          version 1;record a.B;1 x int;1 y int         | line 4: the number 1 is used twice
          version 1;record a.B;1 x int;reserved 1 y int | line 4: the number 1 is used twice
          version 1;record a.B;1 x int;2 x int         | line 4: x has two numbers
          version 1;record a.B;1 x                     | line 3: "1 x" is not a valid entry
          version 1;enum a.B;0 X                       | line 3: the number 0 is not from 1 to 65535
          version 1;enum a.B;enum a.B                  | line 3: a.B has two entries
          version 1;root a.B                           | without an entry for the root a.B
          version 1;record a.B;1 x Map<String,a.C?>    | without an entry for a.C, the type of a.B.x
          """)
  void invalidLockFileIsRejectedWithLineNumber(String lines, String expectedError) {
    assertThatThrownBy(() -> LockFile.parse(lines.replace(';', '\n')))
        .isInstanceOf(GenerationException.class)
        .hasMessageContaining(expectedError);
  }
}

package tare.codecs.own.build;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tare.codecs.generator.schema.GenerationException;
import tare.codecs.own.input.PayloadException;
import tare.report.terminal.PayloadSummary;

/** What every Maven build runs. It throws rather than exits, since it is in Maven's own JVM. */
public final class OwnCommand {
  private OwnCommand() {}

  /**
   * Takes the module's build folder, the folder for the user, and then {@code name=value} options.
   */
  public static void main(String[] arguments) throws Exception {
    Path target = Path.of(arguments[0]);
    Path takeHome = Path.of(arguments[1]).normalize();
    OwnBuild build =
        new OwnBuild(
            target.resolve("classes"),
            target.resolve("payload-sources"),
            takeHome,
            classPath(),
            target.resolve("protoc/protoc.exe"));
    build.wipe();
    Optional<Request> request =
        Request.of(
            Stream.of(arguments)
                .skip(2)
                .map(option -> option.split("=", 2))
                .collect(Collectors.toMap(option -> option[0], option -> option[1])));
    if (request.isPresent()) {
      try {
        PayloadSummary.paragraphs(build.run(request.get())).forEach(System.out::println);
      } catch (PayloadException | GenerationException e) {
        build.wipe();
        // Maven prints the stack trace of whatever is thrown, and this exception has none.
        throw new PayloadException(String.valueOf(e.getMessage()));
      } catch (IOException e) {
        build.wipe();
        throw new PayloadException("Cannot build the payload's codecs: " + e);
      }
      System.out.println("The schemas, records and notes are in " + takeHome);
    }
  }

  private static String classPath() throws URISyntaxException {
    List<String> entries = new ArrayList<>();
    for (URL entry : ((URLClassLoader) OwnCommand.class.getClassLoader()).getURLs()) {
      entries.add(Path.of(entry.toURI()).toString());
    }
    return String.join(File.pathSeparator, entries);
  }
}

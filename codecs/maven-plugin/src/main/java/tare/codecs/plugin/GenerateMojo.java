package tare.codecs.plugin;

import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.maven.artifact.DependencyResolutionRequiredException;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;
import tare.codecs.generator.Batch;
import tare.codecs.generator.lock.LockFile;
import tare.codecs.generator.lock.LockUpdate;
import tare.codecs.generator.records.Roots;
import tare.codecs.generator.schema.GenerationException;
import tare.codecs.generator.schema.Schema;

/** Writes direct codecs, a .proto and a .fbs for each record, before the project is compiled. */
@Mojo(
    name = "generate",
    defaultPhase = LifecyclePhase.GENERATE_SOURCES,
    requiresDependencyResolution = ResolutionScope.COMPILE,
    threadSafe = true)
public final class GenerateMojo extends AbstractMojo {
  private static final String RECORDS = "records";

  /** The class names of the records that are messages, from this project or a dependency. */
  @Parameter(required = true)
  List<String> records = List.of();

  @Parameter(defaultValue = "${project}", readonly = true, required = true)
  MavenProject project = new MavenProject();

  /** The CI environment variable. If it is set, the lock file is checked and never written. */
  @Parameter(defaultValue = "${env.CI}", readonly = true)
  @Nullable String ci;

  @Override
  public void execute() throws MojoExecutionException, MojoFailureException {
    Object earlier = getPluginContext().get(RECORDS);
    if (earlier != null && !earlier.equals(records)) {
      throw new MojoFailureException(
          "Name all of a module's records in one execution: each replaces the other's codecs.");
    }
    remember();
    Path target = Path.of(project.getBuild().getDirectory());
    Path java = target.resolve("generated-sources/tare");
    try (URLClassLoader loader = compiler(java).load(records, target.resolve("tare-records"))) {
      var lockFile = new ProjectLockFile(project.getBasedir().toPath(), target, isCi(), getLog());
      LockFile previous = lockFile.read();
      var lock = new LockUpdate(previous);
      var batch = new Batch(false);
      for (String record : records) {
        Schema schema = Roots.readRecord(record, loader, lock);
        batch.add(schema, record.substring(0, record.lastIndexOf('.')) + ".codecs");
      }
      lockFile.update(previous, lock.finish(records));
      batch.write(java, target.resolve("schemas"));
    } catch (GenerationException e) {
      throw new MojoFailureException(e.getMessage());
    } catch (IOException | DependencyResolutionRequiredException e) {
      throw new MojoExecutionException("Cannot generate codecs: " + e, e);
    }
    project.addCompileSourceRoot(java.toString());
  }

  private boolean isCi() {
    return ci != null && !ci.strip().matches("(?i)|0|false");
  }

  @SuppressWarnings("unchecked") // Maven's context is a raw map.
  private void remember() {
    getPluginContext().put(RECORDS, records);
  }

  /** Sees nothing of an earlier build, whose records and codecs may be out of date. */
  private RecordCompiler compiler(Path generated) throws DependencyResolutionRequiredException {
    // An enum is initialised to be read, and its constructor may load a resource.
    Stream<Path> resources =
        project.getResources().stream()
            .map(each -> project.getBasedir().toPath().resolve(each.getDirectory()));
    List<Path> dependencies =
        without(
            Path.of(project.getBuild().getOutputDirectory()),
            project.getCompileClasspathElements());
    return new RecordCompiler(
        without(generated, project.getCompileSourceRoots()),
        Stream.concat(resources, dependencies.stream()).toList(),
        project.getProperties().getProperty("project.build.sourceEncoding", "UTF-8"));
  }

  private static List<Path> without(Path unwanted, List<String> paths) {
    return paths.stream().map(Path::of).filter(path -> !path.equals(unwanted)).toList();
  }
}

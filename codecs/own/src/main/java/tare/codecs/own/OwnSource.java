package tare.codecs.own;

import java.util.Optional;
import tare.codecs.catalog.Own;
import tare.codecs.catalog.Workload;
import tare.codecs.stock.RootFamily;

/** Finds what the build left on the class path. It reads no sample until one is asked for. */
public final class OwnSource implements Own.Source {
  @Override
  public Optional<Own<?>> load() {
    return load(OwnSource.class.getClassLoader());
  }

  public static Optional<Own<?>> load(ClassLoader loader) {
    return Manifest.find(loader).map(manifest -> open(manifest, family(manifest.family(), loader)));
  }

  public static RootFamily<?> family(String className, ClassLoader loader) {
    try {
      return (RootFamily<?>) loader.loadClass(className).getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("The payload's codecs are missing. Build again with -Dpayload.", e);
    }
  }

  private static <T> Own<T> open(Manifest manifest, RootFamily<T> family) {
    var samples = new PayloadDistribution<>(manifest, family);
    var workload =
        new Workload<>(Own.NAME, family, manifest.rotationCount(), samples::getSample, samples);
    return new Own<>(workload, family, manifest.schemaFingerprint());
  }
}

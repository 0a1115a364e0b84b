package tare.service.store;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.boot.health.contributor.Status;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.env.Environment;
import tare.service.settings.TareSettings;
import tare.service.startup.StartRefusedException;

/** Chooses the store. Whoever asks for MongoDB, in whatever way, never gets the embedded one. */
@Configuration(proxyBeanMethods = false)
public class StoreConfiguration {
  private static final List<String> MONGO_PREFIXES =
      List.of("spring.mongodb", "spring.data.mongodb");

  @Bean
  Store store(TareSettings settings, Environment environment) {
    refuseOtherMongoSettings(environment);
    String uri = environment.getProperty(MongoUri.PROPERTY);
    if (uri == null) {
      return new DatabaseStore(SqliteDatabase.open(dataDir(settings), settings.maxStoredBytes()));
    }
    if (uri.isBlank()) {
      throw new StartRefusedException(
          "--" + MongoUri.PROPERTY + " is empty. Give a URI, or leave it out to use SQLite.", null);
    }
    return new DatabaseStore(MongoDatabase.open(MongoUri.parse(uri)));
  }

  @Bean
  HealthIndicator storeHealthIndicator(Store store) {
    return () -> {
      try {
        store.checkHealth();
        return Health.up().build();
      } catch (StoreUnavailableException e) {
        // Unlike details, a description is in the response by default.
        return Health.status(new Status(Status.DOWN.getCode(), String.valueOf(e.getMessage())))
            .build();
      }
    };
  }

  private static void refuseOtherMongoSettings(Environment environment) {
    for (String prefix : MONGO_PREFIXES) {
      Map<String, String> given =
          Binder.get(environment)
              .bind(prefix, Bindable.mapOf(String.class, String.class))
              .orElseGet(Map::of);
      for (String key : given.keySet()) {
        String name = prefix + "." + key;
        if (!name.equals(MongoUri.PROPERTY)) {
          throw new StartRefusedException(
              "Tare does not read %s. Put the whole connection in --%s instead."
                  .formatted(name, MongoUri.PROPERTY),
              null);
        }
      }
    }
  }

  private static Path dataDir(TareSettings settings) {
    if (settings.dataDir().isBlank()) {
      throw new StartRefusedException("--tare.data-dir is empty. Name a folder.", null);
    }
    try {
      return Path.of(settings.dataDir());
    } catch (InvalidPathException e) {
      throw new StartRefusedException(
          "--tare.data-dir is not a path here (" + e.getReason() + "). Name another folder.", e);
    }
  }
}

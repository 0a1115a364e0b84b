package tare.gatling.run;

import com.mongodb.ConnectionString;
import com.mongodb.MongoClientSettings;
import com.mongodb.MongoCredential;
import com.mongodb.MongoException;
import com.mongodb.WriteConcern;
import com.mongodb.client.MongoClient;
import com.mongodb.client.MongoClients;
import com.mongodb.connection.ClusterDescription;
import com.mongodb.connection.ClusterType;
import java.io.Closeable;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import tare.rig.RunFailure;

/** A database with a name that nobody else has, on the user's MongoDB. Only it is ever dropped. */
record ScratchDatabase(String name, String uri) implements Closeable {
  private static final int SECONDS_TO_FIND_SERVER = 5;

  /** The database in the user's URI is left alone, but still vouches for the user. */
  static ScratchDatabase on(String usersUri) throws RunFailure {
    ConnectionString parsed;
    try {
      parsed = new ConnectionString(usersUri);
    } catch (IllegalArgumentException | MongoException e) {
      // The driver's message may quote the password.
      throw RunFailure.badOption(
          "-DmongoUri must look like mongodb://user:password@host:27017/?options.");
    }
    String[] parts = usersUri.split("\\?", 2);
    List<String> options = new ArrayList<>(List.of(parts).subList(1, parts.length));
    options.removeIf(String::isEmpty);
    // Tare's default and not the driver's, so it is spelled out for the baseline.
    if (parsed.getWriteConcern() == null || parsed.getWriteConcern().getJournal() == null) {
      options.add("journal=true");
    }
    MongoCredential credential = parsed.getCredential();
    if (credential != null && !usersUri.toLowerCase(Locale.ROOT).matches(".*[?&;]authsource=.*")) {
      options.add(
          "authSource=" + URLEncoder.encode(credential.getSource(), StandardCharsets.UTF_8));
    }
    String name = "tare_latency_" + UUID.randomUUID().toString().replace("-", "");
    String server = parts[0].replaceFirst("(://[^/]*).*", "$1");
    return new ScratchDatabase(name, server + "/" + name + "?" + String.join("&", options));
  }

  /**
   * Returns this database with the {@code w} that the service would use in its URI, so that the
   * baseline uses it too.
   */
  ScratchDatabase withServiceWriteConcern() throws RunFailure {
    ClusterDescription cluster = describeCluster();
    WriteConcern requested = new ConnectionString(uri).getWriteConcern();
    int memberCount =
        cluster.getServerDescriptions().stream()
            .mapToInt(server ->
                server.getHosts().size()
                    + server.getPassives().size()
                    + server.getArbiters().size())
            .max()
            .orElse(0);
    return switch (requested == null ? null : requested.getWObject()) {
      // The service rejects tags and w=0, and keeps a count above the majority.
      case String tag when !tag.equals("majority") -> this;
      case Integer count when count == 0 || (memberCount > 0 && count > memberCount / 2 + 1) ->
          this;
      // The driver uses the last value of a repeated option.
      case null, default ->
          new ScratchDatabase(
              name, uri + (cluster.getType() == ClusterType.STANDALONE ? "&w=1" : "&w=majority"));
    };
  }

  /** Fails if the server does not answer, or does not let the user into this database. */
  ClusterDescription describeCluster() throws RunFailure {
    try (MongoClient client = connect()) {
      client.getDatabase(name).listCollectionNames().first();
      return client.getClusterDescription();
    } catch (MongoException e) {
      throw new RunFailure(
          "The MongoDB of -DmongoUri does not answer, or does not let its user into a new database (%s)."
              .formatted(e.getClass().getSimpleName()));
    }
  }

  private MongoClient connect() {
    return MongoClients.create(
        MongoClientSettings.builder()
            .applyConnectionString(new ConnectionString(uri))
            .applyToClusterSettings(
                cluster -> cluster.serverSelectionTimeout(SECONDS_TO_FIND_SERVER, TimeUnit.SECONDS))
            .build());
  }

  @Override
  public void close() throws IOException {
    try (MongoClient client = connect()) {
      // One by one, which a user who may only read and write is allowed; the database goes with
      // them.
      for (String collection :
          client.getDatabase(name).listCollectionNames().into(new ArrayList<>())) {
        client.getDatabase(name).getCollection(collection).drop();
      }
    } catch (MongoException e) {
      throw new IOException(
          "The scratch database %s could not be dropped (%s). Please drop it yourself."
              .formatted(name, e.getClass().getSimpleName()),
          e);
    }
  }
}

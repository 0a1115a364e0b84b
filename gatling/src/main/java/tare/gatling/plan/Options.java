package tare.gatling.plan;

import java.math.BigDecimal;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import tare.rig.LevelCommand;

/** The level's own options, as typed. One that is blank is left to the suite. */
public record Options(Map<Options.Name, String> values) {
  private static final int SECONDS_A_DAY = 86_400;

  /** Each is a property of Maven's, and an option of the jar. */
  public enum Name {
    OPERATIONS("operations", "A,B", "validate, get, save, page, floor"),
    FORMATS("formats", "A,B", "json, protobuf, flatbuffers"),
    TRANSPORTS("transports", "A,B", "http, grpc, grpc-stream"),
    COMPRESSIONS("compressions", "A,B", "none, gzip, zstd"),
    MODELS("models", "A,B", "open (a fixed rate), closed (fixed users), handler (no network)"),
    RATE("rate", "N", "Requests a second in the open model (1,000, or less for large messages)."),
    USERS(
        "users", "N", "Concurrent users in the closed model (500). Naming it chooses that model."),
    DURATION("duration", "SECONDS", "How long each case is measured, over all its rounds."),
    ROUNDS("rounds", "N", "How many fresh servers each case meets."),
    WARMUP("warmup", "SECONDS", "How long each server is warmed (until its JIT is quiet)."),
    MAX_DISK("maxDisk", "MB", "About the most that is stored at one time."),
    MONGO_URI(
        "mongoUri", "URI", "Store in a new database on this MongoDB, and drop it afterwards."),
    BASE_URL("baseUrl", "URL", "Load a Tare service that you run, and start none."),
    GRPC_PORT("grpcPort", "PORT", "That service's gRPC port. Without it, only HTTP is measured.");

    public final String property;
    public final String label;
    public final String description;

    Name(String property, String label, String description) {
      this.property = property;
      this.label = label;
      this.description = description;
    }
  }

  public Optional<String> text(Name name) {
    return Optional.of(values.getOrDefault(name, "").strip()).filter(text -> !text.isEmpty());
  }

  /** Those that were given, as they would be typed. */
  public List<String> typed() {
    return Arrays.stream(Name.values())
        .flatMap(name -> text(name).map(text -> "-D" + name.property + "=" + text).stream())
        .toList();
  }

  Optional<Integer> whole(Name name, int least, int most) {
    return number(name, "a whole number", least, most, 0).map(BigDecimal::intValue);
  }

  Optional<Duration> seconds(Name name, double least) {
    return number(name, "a number of seconds", least, SECONDS_A_DAY, 3)
        .map(seconds -> Duration.ofMillis(seconds.movePointRight(3).longValue()));
  }

  /** The choices that the option names, in their own order; none if it is blank. */
  <E> List<E> chosen(Name name, List<E> choices, Function<E, String> label) {
    List<String> named = LevelCommand.names(text(name).orElse(""));
    List<String> known = choices.stream().map(label).toList();
    for (String each : named) {
      if (!known.contains(each)) {
        throw new IllegalArgumentException(
            "-D%s has no \"%s\". Choose from: %s."
                .formatted(name.property, each, String.join(", ", known)));
      }
    }
    return choices.stream().filter(choice -> named.contains(label.apply(choice))).toList();
  }

  /** With no slash at its end. */
  Optional<URI> baseUrl() {
    return text(Name.BASE_URL)
        .map(text -> {
          // Not quoted, since it may hold a password.
          var refusal =
              new IllegalArgumentException(
                  "-DbaseUrl must look like http://host:8080, with no user, query or fragment.");
          if (!text.matches("https?://[^@?#]+")) {
            throw refusal;
          }
          try {
            URI url = new URI(text.replaceAll("/+$", ""));
            if (url.getHost() == null || url.getPort() > 65_535) {
              throw refusal;
            }
            return url;
          } catch (URISyntaxException e) {
            throw refusal;
          }
        });
  }

  private Optional<BigDecimal> number(
      Name name, String kind, double least, double most, int decimals) {
    return text(name)
        .map(text -> {
          BigDecimal value = text.matches("[0-9]+(\\.[0-9]+)?") ? new BigDecimal(text) : null;
          if (value == null
              || value.scale() > decimals
              || value.doubleValue() < least
              || value.doubleValue() > most) {
            throw new IllegalArgumentException(
                "-D%s must be %s from %s to %s, but is \"%s\"."
                    .formatted(name.property, kind, plain(least), plain(most), text));
          }
          return value;
        });
  }

  private static String plain(double value) {
    return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
  }
}

package tare.codecs.conformance.model;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import tare.codecs.runtime.EmptyKey;
import tare.codecs.runtime.OneOf;
import tare.codecs.runtime.json.JsonText;

/** What a stranger's JSON needs: odd keys, carried types, choices and parts. */
public record Foreign(
    @JsonProperty("placed-at") Instant placedAt,
    @Nullable LocalDate day,
    UUID id,
    BigDecimal price,
    @Nullable JsonText extra,
    @JsonFormat(shape = JsonFormat.Shape.STRING) long serial,
    @JsonFormat(shape = JsonFormat.Shape.STRING) @Nullable BigDecimal fee,
    @EmptyKey int nameless,
    List<@Nullable UUID> links,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) Map<String, LocalDate> dates,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Value value,
    Language language,
    Wider wider) {
  public record Peek(UUID id, @Nullable Value value) {}

  /** Takes any kind of JSON value, and contains itself. */
  @OneOf
  public record Value(
      @Nullable Boolean flag,
      @Nullable Double number,
      @Nullable String text,
      @Nullable List<String> words,
      @Nullable List<List<@Nullable Integer>> grid,
      @Nullable List<Label> labels,
      @Nullable Map<String, Value> entries) {}

  @OneOf
  public record Bare(List<Long> items) {}

  public record Wider(int first, @JsonUnwrapped More more) {}

  public record More(@EmptyKey String second, Bare bare, List<Integer> third) {}

  public enum Language {
    @JsonProperty("en-GB")
    ENGLISH,
    WELSH
  }
}

package tare.service.convert;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tare.api.Resource;
import tare.codecs.catalog.Catalog;
import tare.codecs.catalog.Contender;
import tare.codecs.catalog.Format;
import tare.codecs.runtime.Codec;
import tare.codecs.runtime.json.KeyMemory;
import tare.model.wide.Wide;

class ForgetfulJsonTest {
  private final List<Codec<Wide>> made = new ArrayList<>();

  private Codec<Wide> guarded(Contender.Kind kind) {
    return UntrustedInputCodecs.create(() -> {
      made.add(Resource.WIDE.codec(Format.JSON, kind));
      return made.get(made.size() - 1);
    });
  }

  @ParameterizedTest
  @EnumSource
  void longKeysDoNotPileUp(Contender.Kind kind) {
    Codec<Wide> codec = guarded(kind);
    int keyBytes = 40_000;
    for (int i = 0; i < 200; i++) {
      // The escape keeps the direct codec off its shortcut, which remembers nothing.
      String json =
          "{\"level\":\"INFO\",\"labels\":{\"\\n%d%s\":\"\"}}".formatted(i, "k".repeat(keyBytes));
      assertThat(codec.decode(json.getBytes(StandardCharsets.UTF_8)).labels()).hasSize(1);
    }
    assertThat(made)
        .allSatisfy(one ->
            assertThat(((KeyMemory) one).rememberedKeys())
                .isBetween(1, ForgetfulJson.MOST_KEY_BYTES / keyBytes + 5));
  }

  @ParameterizedTest
  @EnumSource
  void theMeasuredWorkloadsKeepTheirCodec(Contender.Kind kind) {
    Codec<Wide> codec = guarded(kind);
    for (String name : List.of("wide-map-16", "wide-map-128", "wide-map-1024")) {
      for (Object sample : Catalog.workload(name).samples()) {
        codec.decode(codec.encode((Wide) sample));
      }
    }
    assertThat(made).hasSize(1);
  }
}

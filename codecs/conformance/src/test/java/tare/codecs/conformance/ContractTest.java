package tare.codecs.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static tare.codecs.conformance.Records.assertDecoded;

import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import tare.codecs.catalog.Contender;
import tare.codecs.catalog.Projections;
import tare.codecs.runtime.Codec;

/** What every codec promises, on every workload, test model and page. */
@ParameterizedClass(name = "{0} on {1}")
@MethodSource("everyPair")
class ContractTest<T> {
  private final Subject<T> subject;
  private final Codec<T> codec;
  private final Random random = new Random(1);

  ContractTest(Contender contender, Subject<T> subject) {
    this.subject = subject;
    this.codec = subject.codec(contender);
  }

  static Stream<Arguments> everyPair() {
    return Contenders.all()
        .flatMap(codec -> Subjects.all().stream().map(subject -> Arguments.of(codec, subject)));
  }

  @Test
  void decodeGivesTheValueAndPeekItsProjection() {
    for (int i = 0; i < 3; i++) {
      T value = subject.value(random);
      byte[] payload = codec.encode(value);
      assertDecoded(value, codec.decode(payload));
      assertDecoded(Projections.project(value, subject.family().projection()), codec.peek(payload));
    }
  }

  @Test
  void theCallerOwnsEveryArray() {
    T value = subject.value(random);
    byte[] first = codec.encode(value);
    byte[] snapshot = first.clone();
    T decoded = codec.decode(first);
    codec.encode(subject.value(random));
    assertArrayEquals(snapshot, first);

    Arrays.fill(first, (byte) -1);
    assertDecoded(value, decoded);
    assertArrayEquals(snapshot, codec.encode(value));
  }

  @Test
  void decodedCollectionsAreNeverShared() {
    byte[] payload = codec.encode(subject.value(random));
    Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    Records.walk(
        List.of(codec.decode(payload), codec.decode(payload)),
        part -> {
          if (part instanceof List || part instanceof Map) {
            assertThat(seen.add(part)).as("first sight of a collection").isTrue();
          }
        });
  }
}

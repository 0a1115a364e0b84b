package tare.codecs.conformance.protobuf;

import static org.assertj.core.api.Assertions.assertThat;
import static tare.codecs.catalog.Format.PROTOBUF;

import java.io.ByteArrayOutputStream;
import java.util.Random;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import tare.codecs.conformance.AnyBytes;
import tare.codecs.conformance.Subject;
import tare.codecs.conformance.Subjects;

/** On well-framed but unusual protobuf, direct and stock accept, refuse and read alike. */
@PropertyDefaults(shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
class RearrangedProtobufTest {
  @Property(seed = "1", tries = 12_000)
  void rearrangedFields(
      @ForAll(supplier = Subjects.class) Subject<?> subject, @ForAll Random random) {
    byte[] input = new Rearranger(random).rearrange(subject.payload(PROTOBUF, random));
    AnyBytes.expectBothOutcomes(AnyBytes.check(subject, PROTOBUF, input));
  }

  @Property(seed = "2", tries = 1_000)
  void twoMessagesInARowAreMerged(
      @ForAll(supplier = Subjects.class) Subject<?> subject, @ForAll Random random) {
    ByteArrayOutputStream both = new ByteArrayOutputStream();
    both.writeBytes(subject.payload(PROTOBUF, random));
    both.writeBytes(subject.payload(PROTOBUF, random));
    boolean accepted = AnyBytes.check(subject, PROTOBUF, both.toByteArray());
    // A merge can give a choice two members, which both codecs then refuse.
    assertThat(accepted || subject.equals(Subjects.FOREIGN)).isTrue();
  }
}

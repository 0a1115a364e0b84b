package tare.codecs.conformance;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import tare.codecs.catalog.Catalog;
import tare.codecs.catalog.Contender;
import tare.codecs.catalog.Format;
import tare.codecs.catalog.Workload;
import tare.codecs.runtime.Codec;
import tare.codecs.runtime.Page;
import tare.codecs.stock.CodecFamily;
import tare.codecs.stock.FlatBuffersPhases;
import tare.codecs.stock.RootFamily;

/** A message type with its six codecs and a source of values. */
public final class Subject<T> {
  private final String name;
  private final CodecFamily<T> family;
  private final Function<Random, T> maker;
  private final Map<Contender, Codec<T>> codecs = new ConcurrentHashMap<>();

  Subject(String name, CodecFamily<T> family, Function<Random, T> maker) {
    this.name = name;
    this.family = family;
    this.maker = maker;
  }

  static <T> Subject<T> ofRandomValues(CodecFamily<T> family) {
    Class<T> type = family.type();
    return new Subject<>(type.getSimpleName(), family, random -> RandomValues.of(type, random));
  }

  static <T> Subject<T> ofSamples(Workload<T> workload) {
    return new Subject<>(
        workload.name(),
        workload.family(),
        random -> workload.sampler().apply(random.nextInt(workload.sampleCount())));
  }

  /** Pages of up to three of this subject's values. */
  public Subject<Page<T>> paged() {
    return new Subject<>(name + "Page", root().pages(), this::page);
  }

  public CodecFamily<T> family() {
    return family;
  }

  public RootFamily<T> root() {
    return (RootFamily<T>) family;
  }

  public T value(Random random) {
    return maker.apply(random);
  }

  public Codec<T> codec(Contender contender) {
    return codecs.computeIfAbsent(contender, key -> key.factory().create(family));
  }

  public Codec<T> stock(Format format) {
    return codec(Catalog.contender(format, Contender.Kind.STOCK));
  }

  public Codec<T> direct(Format format) {
    return codec(Catalog.contender(format, Contender.Kind.DIRECT));
  }

  /** The stock codec, then the direct one. */
  public List<Codec<T>> both(Format format) {
    return List.of(stock(format), direct(format));
  }

  /** Some value's bytes, as either of the format's codecs writes them. */
  public byte[] payload(Format format, Random random) {
    return both(format).get(random.nextInt(2)).encode(value(random));
  }

  public FlatBuffersPhases<T, ?> flatBuffersPhases() {
    return (FlatBuffersPhases<T, ?>) stock(Format.FLATBUFFERS);
  }

  private Page<T> page(Random random) {
    List<T> items = new ArrayList<>();
    List<String> ids = new ArrayList<>();
    for (int left = random.nextInt(4); left > 0; left--) {
      items.add(value(random));
      ids.add(Long.toHexString(random.nextLong()));
    }
    return new Page<>(items, ids, random.nextBoolean() ? null : (long) random.nextInt(3));
  }

  @Override
  public String toString() {
    return name;
  }
}

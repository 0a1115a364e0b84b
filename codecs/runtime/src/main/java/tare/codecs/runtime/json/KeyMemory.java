package tare.codecs.runtime.json;

/**
 * jackson-core remembers the keys that it reads, some thousands of them, whatever their length. A
 * server that reads strangers' JSON can watch the count, and replace its codec in time.
 */
public interface KeyMemory {
  int rememberedKeys();
}

package tare.codecs.stock;

import tare.codecs.runtime.Page;

/** The six codecs of a root's pages. A page is its own projection. */
public interface PageFamily<T> extends CodecFamily<Page<T>> {
  @Override
  @SuppressWarnings("unchecked") // A class object has no type arguments.
  default Class<Page<T>> type() {
    return (Class<Page<T>>) projection();
  }

  @Override
  default Class<?> projection() {
    return Page.class;
  }
}

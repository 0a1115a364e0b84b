/** Turns a client's bytes into messages and back, with the codecs that the benchmarks time. */
@NullMarked
package tare.service.convert;

import org.jspecify.annotations.NullMarked;

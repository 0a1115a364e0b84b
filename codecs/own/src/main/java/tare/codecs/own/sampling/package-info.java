/** Selects the messages that are measured, in proportion to their frequency. */
@NullMarked
package tare.codecs.own.sampling;

import org.jspecify.annotations.NullMarked;

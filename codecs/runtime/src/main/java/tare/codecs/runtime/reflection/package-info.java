/**
 * The reflection that the generator shares with the check that runs when a codec class is loaded.
 * Encoding and decoding never use it.
 */
@NullMarked
package tare.codecs.runtime.reflection;

import org.jspecify.annotations.NullMarked;

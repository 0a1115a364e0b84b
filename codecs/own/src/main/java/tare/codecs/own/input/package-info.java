/** Reads the user's JSON files as messages. */
@NullMarked
package tare.codecs.own.input;

import org.jspecify.annotations.NullMarked;

/** Holds every codec to the user's own JSON before anything is timed. */
@NullMarked
package tare.codecs.own.check;

import org.jspecify.annotations.NullMarked;

/** The generator's command line, and the files that it keeps up to date. */
@NullMarked
package tare.codecs.generator;

import org.jspecify.annotations.NullMarked;

/** A schema as the binary formats see it, where nothing nests except through a message. */
@NullMarked
package tare.codecs.generator.wire;

import org.jspecify.annotations.NullMarked;

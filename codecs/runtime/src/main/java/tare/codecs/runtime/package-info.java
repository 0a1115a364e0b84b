/** The codec contract, and the rules that hold in every format. */
@NullMarked
package tare.codecs.runtime;

import org.jspecify.annotations.NullMarked;

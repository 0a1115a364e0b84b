/** The stock libraries, set up as a careful team would and held to the model's rules. */
@NullMarked
package tare.codecs.stock;

import org.jspecify.annotations.NullMarked;

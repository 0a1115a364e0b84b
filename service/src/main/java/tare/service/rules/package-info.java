/** What makes a well-formed message valid. */
@NullMarked
package tare.service.rules;

import org.jspecify.annotations.NullMarked;

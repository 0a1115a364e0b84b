/** Every scalar type, a list of each, and maps. */
@NullMarked
package tare.model.wide;

import org.jspecify.annotations.NullMarked;

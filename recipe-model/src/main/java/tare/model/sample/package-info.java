/** Seeded text and numbers, from which every model draws its samples. */
@NullMarked
package tare.model.sample;

import org.jspecify.annotations.NullMarked;

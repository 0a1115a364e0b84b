/** A recipe with its ingredients: one long list of small nested records. */
@NullMarked
package tare.model.recipe;

import org.jspecify.annotations.NullMarked;

/** Joins the user's payload to the catalog, in a build that was given one. */
@NullMarked
package tare.codecs.own;

import org.jspecify.annotations.NullMarked;

/** What the tests of several modules share. */
@NullMarked
package tare.testing;

import org.jspecify.annotations.NullMarked;

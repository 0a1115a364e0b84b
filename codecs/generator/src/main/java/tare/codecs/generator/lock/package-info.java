/** The lock file, which gives each component and enum constant the same number in every build. */
@NullMarked
package tare.codecs.generator.lock;

import org.jspecify.annotations.NullMarked;

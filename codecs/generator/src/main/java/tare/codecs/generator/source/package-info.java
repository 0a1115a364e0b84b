/** What the writers of Java share: names, method splitting and construction. */
@NullMarked
package tare.codecs.generator.source;

import org.jspecify.annotations.NullMarked;

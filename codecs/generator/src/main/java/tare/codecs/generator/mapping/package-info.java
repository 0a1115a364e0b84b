/** Writes the half of a stock mapper that reads protoc's or flatc's classes. */
@NullMarked
package tare.codecs.generator.mapping;

import org.jspecify.annotations.NullMarked;

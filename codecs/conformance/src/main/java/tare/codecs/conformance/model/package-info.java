/** Records that between them use every type that the generator carries. */
@NullMarked
package tare.codecs.conformance.model;

import org.jspecify.annotations.NullMarked;

/** JSON, read through jackson-core and written byte for byte as Jackson writes it. */
@NullMarked
package tare.codecs.runtime.json;

import org.jspecify.annotations.NullMarked;

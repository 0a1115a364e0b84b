/** Works out the schema that an engineer would have written for a set of JSON messages. */
@NullMarked
package tare.codecs.own.infer;

import org.jspecify.annotations.NullMarked;

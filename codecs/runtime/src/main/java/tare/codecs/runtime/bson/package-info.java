/** BSON, the form in which the service stores a message. */
@NullMarked
package tare.codecs.runtime.bson;

import org.jspecify.annotations.NullMarked;

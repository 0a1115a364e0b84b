/**
 * The small messages of the gRPC service in each root's schema. They are the same for every root.
 */
@NullMarked
package tare.codecs.runtime.call;

import org.jspecify.annotations.NullMarked;

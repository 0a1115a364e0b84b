/** What the service and its clients agree on: collections, media types and gRPC methods. */
@NullMarked
package tare.api;

import org.jspecify.annotations.NullMarked;

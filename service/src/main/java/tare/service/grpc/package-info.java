/** The gRPC services, over the same collections as the HTTP routes. */
@NullMarked
package tare.service.grpc;

import org.jspecify.annotations.NullMarked;

/** Finds the HTTP and gRPC messages in a connection, and charges their bytes to them. */
@NullMarked
package tare.captures.http;

import org.jspecify.annotations.NullMarked;

/** Why a request failed, in terms that HTTP and gRPC both can state. */
@NullMarked
package tare.service.problem;

import org.jspecify.annotations.NullMarked;

/**
 * What a load test needs of the service. None of it exists without {@code --tare.measuring=true}.
 */
@NullMarked
package tare.service.measuring;

import org.jspecify.annotations.NullMarked;

/** A flat audit event. */
@NullMarked
package tare.model.event;

import org.jspecify.annotations.NullMarked;

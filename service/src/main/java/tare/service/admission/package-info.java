/** Keeps the requests in flight within the heap. */
@NullMarked
package tare.service.admission;

import org.jspecify.annotations.NullMarked;

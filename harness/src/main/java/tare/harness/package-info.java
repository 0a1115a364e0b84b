/** Starts the service as a process, and talks to it. */
@NullMarked
package tare.harness;

import org.jspecify.annotations.NullMarked;

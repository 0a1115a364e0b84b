/** How the service says that it has started, or why it could not. */
@NullMarked
package tare.service.startup;

import org.jspecify.annotations.NullMarked;

/** The known messages of each case, and the clients that send them. */
@NullMarked
package tare.captures.client;

import org.jspecify.annotations.NullMarked;

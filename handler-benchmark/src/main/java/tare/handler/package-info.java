/** Times a request inside the service, from Spring's dispatcher on, with no network. */
@NullMarked
package tare.handler;

import org.jspecify.annotations.NullMarked;

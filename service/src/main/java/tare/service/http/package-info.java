/** The HTTP routes, and how a request's headers choose its format and compression. */
@NullMarked
package tare.service.http;

import org.jspecify.annotations.NullMarked;

/** The service's entry point. */
@NullMarked
package tare.service;

import org.jspecify.annotations.NullMarked;

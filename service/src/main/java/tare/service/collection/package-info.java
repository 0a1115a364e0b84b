/** Save, get, page and validate, written once for every collection, format and protocol. */
@NullMarked
package tare.service.collection;

import org.jspecify.annotations.NullMarked;

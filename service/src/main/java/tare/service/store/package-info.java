/** Keeps BSON documents durably and in order, in SQLite or in MongoDB. */
@NullMarked
package tare.service.store;

import org.jspecify.annotations.NullMarked;

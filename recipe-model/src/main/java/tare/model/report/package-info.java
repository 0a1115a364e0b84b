/** A report of documents: records nested four deep, with short strings. */
@NullMarked
package tare.model.report;

import org.jspecify.annotations.NullMarked;

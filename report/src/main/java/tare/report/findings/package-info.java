/** What follows from a result, apart from how it is shown. */
@NullMarked
package tare.report.findings;

import org.jspecify.annotations.NullMarked;

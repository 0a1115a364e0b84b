/** What every level's result file has in common, and how it is saved. */
@NullMarked
package tare.report.result;

import org.jspecify.annotations.NullMarked;

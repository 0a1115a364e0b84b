/** Results as plain ASCII text, about 100 columns wide. */
@NullMarked
package tare.report.terminal;

import org.jspecify.annotations.NullMarked;

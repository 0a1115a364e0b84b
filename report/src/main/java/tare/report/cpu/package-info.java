/** The result of the CPU level: time, allocation and size, as saved in {@code cpu.json}. */
@NullMarked
package tare.report.cpu;

import org.jspecify.annotations.NullMarked;

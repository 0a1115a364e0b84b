/** What Tare measures: workloads, codecs and compressions, by name. */
@NullMarked
package tare.codecs.catalog;

import org.jspecify.annotations.NullMarked;

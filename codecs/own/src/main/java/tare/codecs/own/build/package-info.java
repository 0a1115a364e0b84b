/** The build step behind -Dpayload: from the user's files to compiled, checked codecs. */
@NullMarked
package tare.codecs.own.build;

import org.jspecify.annotations.NullMarked;

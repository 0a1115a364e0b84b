/** The settings that are Tare's own. */
@NullMarked
package tare.service.settings;

import org.jspecify.annotations.NullMarked;

/** Runs Wireshark's programs, and reads the packets that tshark has dissected. */
@NullMarked
package tare.captures.wireshark;

import org.jspecify.annotations.NullMarked;

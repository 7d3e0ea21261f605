/** What simulators and emulators share: running their tools, and one driver on top of either. */
@NullMarked
package dev.portproof.devices.mobile;

import org.jspecify.annotations.NullMarked;

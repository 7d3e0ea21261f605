/** Xcode and its simulators: building, testing, and driving an app through simctl with AXe or idb. */
@NullMarked
package dev.portproof.devices.ios;

import org.jspecify.annotations.NullMarked;

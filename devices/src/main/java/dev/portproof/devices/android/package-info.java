/** An Android app on an emulator, through adb and uiautomator. */
@NullMarked
package dev.portproof.devices.android;

import org.jspecify.annotations.NullMarked;

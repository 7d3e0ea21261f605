package dev.portproof.journeys.capture;

import dev.portproof.core.SettingsFile;
import dev.portproof.devices.android.Adb;
import dev.portproof.devices.ios.Bridge;
import dev.portproof.devices.ios.IosRuntime;
import dev.portproof.devices.ios.Toolchain;
import dev.portproof.devices.mobile.Fault;
import dev.portproof.devices.mobile.Tools;
import java.nio.file.Path;

/** What a capture needs of this machine. Each check gives what it found, or throws a {@link Fault} with a remedy. */
public record Preflight(CaptureSettings settings, Tools tools) {
    /** A fresh simulator takes about 2 GB, and a build as much again. */
    private static final long GIGABYTES = 5;

    public Toolchain toolchain() {
        return Toolchain.find(tools, settings.text("xcode"), settings.text("sdk"));
    }

    public IosRuntime runtime(Toolchain toolchain) {
        return IosRuntime.find(tools, toolchain.sdk(), settings.text("runtime"));
    }

    public Bridge.Kind bridge() {
        return Bridge.choose(tools, settings.bridge());
    }

    /** adb is left alone in a project without an Android app. */
    public Adb emulator() {
        return Adb.attached(
                tools,
                settings.android()
                        .orElseThrow(() -> Fault.broken(
                                "No Android app is set.",
                                "To run one, add `android: {package: com.example.shop, apk: app.apk}` under `capture` in "
                                        + SettingsFile.NAME + "."))
                        .serial());
    }

    /** The free gigabytes on the disk of that folder. */
    public static long disk(Path folder) {
        long free = folder.toFile().getUsableSpace() >> 30;
        if (free < GIGABYTES) {
            throw Fault.broken(
                    "The disk of %s has %d GB free, and a capture needs %d.".formatted(folder, free, GIGABYTES),
                    "Free some space. Old simulators and Xcode's DerivedData often hold the most.");
        }
        return free;
    }
}

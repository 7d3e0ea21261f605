package dev.portproof.core;

import java.nio.file.Path;

/**
 * The machine that Portproof runs on: macOS or Linux.
 *
 * @param processor {@code arm64} or {@code x64}
 */
public record Platform(boolean mac, String processor, Path home) {
    public static Platform current() {
        // Java takes user.home from the password file, where a container's user often has no entry.
        String home = System.getenv().getOrDefault("HOME", "");
        return new Platform(
                System.getProperty("os.name").startsWith("Mac"),
                System.getProperty("os.arch").equals("aarch64") ? "arm64" : "x64",
                Path.of(home.isEmpty() ? System.getProperty("user.home") : home));
    }
}

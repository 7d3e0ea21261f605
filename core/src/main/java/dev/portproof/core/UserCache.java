package dev.portproof.core;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.stream.Stream;

/** Keeps what is slow to unpack, such as native libraries, in the user's cache folder for later runs. */
public final class UserCache {
    /** Fills an empty folder. */
    @FunctionalInterface
    public interface Unpacking {
        void into(Path folder) throws Exception;
    }

    private final Path root;

    UserCache(Path root) {
        this.root = root;
    }

    /** {@code PORTPROOF_CACHE}, or else {@code portproof} in the system's cache folder. */
    public static UserCache standard() {
        String chosen = System.getenv().getOrDefault("PORTPROOF_CACHE", "");
        return new UserCache(
                chosen.isEmpty()
                        ? systemFolder().resolve("portproof")
                        : Path.of(chosen).toAbsolutePath());
    }

    /** Where this system's programs keep their caches. */
    public static Path systemFolder() {
        String xdg = System.getenv().getOrDefault("XDG_CACHE_HOME", "");
        Platform platform = Platform.current();
        if (platform.mac()) {
            return platform.home().resolve("Library/Caches");
        }
        return xdg.isEmpty() ? platform.home().resolve(".cache") : Path.of(xdg).toAbsolutePath();
    }

    /**
     * The folder of that name, unpacked now if no earlier run did it. It gets its name only once it is whole, so a run
     * that is killed, or two that start together, never leave half of one.
     *
     * @param name changes whenever the content would, so it holds a version
     */
    public Path unpacked(String name, Unpacking unpacking) {
        Path folder = root.resolve(name + "-" + Platform.current().processor());
        if (Files.isDirectory(folder)) {
            return folder;
        }
        try {
            Path draft = Files.createTempDirectory(Files.createDirectories(root), ".unpacking-");
            try {
                unpacking.into(draft);
                Files.move(draft, folder, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                delete(draft);
            }
        } catch (Exception e) {
            // Losing the race to another run is as good as winning it.
            if (!Files.isDirectory(folder)) {
                throw new Problem.Blocked(
                        "Cannot unpack " + name + " into " + root + ": " + e,
                        "Set PORTPROOF_CACHE to a folder that you may write to, on a disk with 300 MB free.",
                        e);
            }
        }
        return folder;
    }

    private static void delete(Path draft) throws IOException {
        if (Files.exists(draft)) {
            try (Stream<Path> files = Files.walk(draft)) {
                files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
            }
        }
    }
}

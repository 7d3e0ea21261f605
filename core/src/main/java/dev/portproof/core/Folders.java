package dev.portproof.core;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Listing, copying and deleting whole folders. A link counts as a file, and is never followed into a folder. */
public final class Folders {
    private Folders() {}

    /** The files under it, in order. What does not exist has none. */
    public static List<Path> files(Path root) {
        return files(root, folder -> true);
    }

    public static List<Path> files(Path root, Predicate<Path> entered) {
        if (!Files.isDirectory(root)) {
            return Files.exists(root) ? List.of(root) : List.of();
        }
        return list(root).stream()
                .flatMap(entry -> !Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)
                        ? Stream.of(entry)
                        : entered.test(entry) ? files(entry, entered).stream() : Stream.empty())
                .toList();
    }

    /** What lies directly in it, in order. */
    public static List<Path> list(Path folder) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        } catch (IOException e) {
            throw new Problem.BadInput("Cannot read " + folder + ": " + e, "Make it readable.", e);
        }
    }

    public static byte[] read(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw new Problem.BadInput("Cannot read " + file + ": " + e, "Check that it is there and readable.", e);
        }
    }

    public static void copy(Path from, Path to) {
        files(from).forEach(file -> AtomicFiles.write(to.resolve(from.relativize(file)), read(file)));
    }

    public static void delete(Path place) {
        if (!Files.isSymbolicLink(place)) {
            list(place).forEach(Folders::delete);
        }
        try {
            Files.deleteIfExists(place);
        } catch (IOException e) {
            throw new Problem.BadInput("Cannot delete " + place + ": " + e, "Delete it by hand.", e);
        }
    }
}

package dev.portproof.core;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;
import java.util.UUID;

/** Writes a file so that a reader, or a crash, sees its old content or its new content and nothing between. */
public final class AtomicFiles {
    private AtomicFiles() {}

    public static void write(Path file, String text) {
        write(file, text.getBytes(StandardCharsets.UTF_8));
    }

    public static void write(Path file, byte[] bytes) {
        Path draft = file.toAbsolutePath().resolveSibling("." + UUID.randomUUID() + ".tmp");
        try {
            Files.createDirectories(Objects.requireNonNull(draft.getParent()));
            try {
                Files.write(draft, bytes);
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw new Problem.BadInput(
                    "Cannot write " + file + ": " + e,
                    "Choose a folder that you may write to, on a disk with free space.",
                    e);
        }
    }
}

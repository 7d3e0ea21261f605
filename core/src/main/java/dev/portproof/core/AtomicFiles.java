package dev.portproof.core;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Writes a file so that a reader, or a crash, sees its old content or its new content and nothing between. */
public final class AtomicFiles {
    private AtomicFiles() {}

    public static void write(Path file, String text) {
        write(file, text.getBytes(StandardCharsets.UTF_8));
    }

    public static void write(Path file, byte[] bytes) {
        Batch one = new Batch();
        one.put(file, bytes);
        one.commit();
    }

    /** Files that belong together. None is replaced until all have been written, so a full disk changes none. */
    public static final class Batch {
        private final Map<Path, Path> drafts = new LinkedHashMap<>();

        public synchronized void put(Path file, byte[] bytes) {
            Path folder = Objects.requireNonNull(file.toAbsolutePath().getParent());
            try {
                if (Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS)) {
                    throw new IOException("It is a folder");
                }
                Drafts.sweep(folder);
                Path draft = Drafts.create(folder, Files::createFile);
                Optional.ofNullable(drafts.put(file, draft)).ifPresent(Drafts::discard);
                Files.write(draft, bytes, StandardOpenOption.WRITE);
            } catch (IOException e) {
                throw failed(file.toString(), e);
            }
        }

        /** The same, for a file that has to be replaced before all others. */
        public synchronized void putFirst(Path file, byte[] bytes) {
            put(file, bytes);
            List.copyOf(drafts.keySet()).stream()
                    .filter(other -> !other.equals(file))
                    .forEach(other -> drafts.put(other, drafts.remove(other)));
        }

        /** Replaces the files, in the order in which they were put. */
        public synchronized void commit() {
            try {
                Drafts.publish(drafts);
                drafts.clear();
            } catch (IOException e) {
                throw failed(
                        drafts.size() == 1 ? drafts.keySet().iterator().next().toString() : "the files", e);
            }
        }

        private Problem failed(String what, IOException e) {
            drafts.values().forEach(Drafts::discard);
            return new Problem.BadInput(
                    "Cannot write " + what + ": " + Causes.of(e) + ".",
                    "Choose a folder that you may write to, on a disk with free space.",
                    e);
        }
    }
}

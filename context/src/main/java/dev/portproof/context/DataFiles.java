package dev.portproof.context;

import dev.portproof.core.AtomicFiles;
import dev.portproof.core.Problem;
import dev.portproof.facts.DataSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Copies the bundled files that the app reads into {@code data/}, so that a port can load the same ones. */
final class DataFiles {
    private DataFiles() {}

    /** Gives each copy's path by its source's name. A file that is gone or outside the iOS folder has none. */
    static Map<String, String> copy(List<DataSource> sources, Path ios, Path out) {
        FileNames names = new FileNames();
        Map<String, String> copies = new HashMap<>();
        for (DataSource source : sources) {
            if (source.kind() != DataSource.Kind.FILE || copies.containsKey(source.name())) {
                continue;
            }
            Path file = ios.resolve(source.name());
            try {
                if (Files.isRegularFile(file) && file.toRealPath().startsWith(ios.toRealPath())) {
                    String name = String.valueOf(file.getFileName());
                    int dot = name.lastIndexOf('.') > 0 ? name.lastIndexOf('.') : name.length();
                    String copy = "data/" + names.claim(name.substring(0, dot)) + name.substring(dot);
                    AtomicFiles.write(out.resolve(copy), Files.readAllBytes(file));
                    copies.put(source.name(), copy);
                }
            } catch (IOException e) {
                throw new Problem.BadInput("Cannot read " + file + ": " + e, "Make the app's data files readable.", e);
            }
        }
        return copies;
    }
}

package dev.portproof.vrt;

import dev.portproof.core.AtomicFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Objects;

/** The page on which compared pictures are looked at. It draws itself from the result, and needs no network. */
final class ComparisonView {
    static final String FILE = "index.html";

    private ComparisonView() {}

    static void write(String result, Path out) {
        AtomicFiles.write(out.resolve("result.json"), result);
        String page = resource("view.html")
                .replace("/* style */", resource("view.css"))
                .replace("/* script */", resource("view.js"))
                // No text from a picture can then end the script element.
                .replace("/* result */", result.replace("<", "\\u003c"));
        AtomicFiles.write(out.resolve(FILE), page);
    }

    private static String resource(String name) {
        try (InputStream in = Objects.requireNonNull(ComparisonView.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

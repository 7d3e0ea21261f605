package dev.portproof.core;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** Opens a YAML file that a person wrote. Every fault in it is a {@link Problem.BadInput} that names the file. */
public final class YamlFile {
    private static final int MAX_BYTES = 1024 * 1024;

    private YamlFile() {}

    /** The file's only document, which is empty where the file is. */
    public static YamlValue read(Path file) {
        List<YamlValue> documents =
                readAll(file).stream().filter(document -> !document.isEmpty()).toList();
        if (documents.size() > 1) {
            throw documents.get(1).problem("a second document starts here.", "Remove the `---` line above it.");
        }
        return documents.isEmpty() ? new YamlValue(file, "", null, 1) : documents.get(0);
    }

    /** The documents that {@code ---} lines separate. */
    public static List<YamlValue> readAll(Path file) {
        try (InputStream bytes = Files.newInputStream(file)) {
            if (Files.size(file) > MAX_BYTES) {
                throw new Problem.BadInput(file + " is larger than 1 MB.", "Check that it is the right file.");
            }
            List<YamlValue> documents = new ArrayList<>();
            for (Node node : new Yaml(new LoaderOptions()).composeAll(new UnicodeReader(bytes))) {
                documents.add(new YamlValue(file, "", node, node.getStartMark().getLine() + 1));
            }
            return documents;
        } catch (MarkedYAMLException e) {
            throw malformed(file, e);
        } catch (YAMLException e) {
            String cause = e.getCause() instanceof CharacterCodingException ? "it is not UTF-8" : e.getMessage();
            throw new Problem.BadInput("Cannot read " + file + ": " + cause + ".", "Save it as YAML in UTF-8.", e);
        } catch (IOException e) {
            throw new Problem.BadInput(
                    "Cannot read " + file + (Files.exists(file) ? "." : ": there is no such file."),
                    "Check the path, and that you may read it.",
                    e);
        }
    }

    private static Problem malformed(Path file, MarkedYAMLException e) {
        Mark found = e.getProblemMark();
        Mark began = e.getContextMark();
        // An open quote or bracket, or a key with no colon, only shows further down.
        String context = began == null || began.getLine() == found.getLine()
                ? ""
                : " (" + e.getContext() + " from line " + (began.getLine() + 1) + ")";
        return new Problem.BadInput(
                file + ":" + (found.getLine() + 1) + ": this is not YAML: " + e.getProblem() + context + ".",
                "Indent with spaces, put a plain space after each `key:`, and put single quotes around a value that holds"
                        + " `: ` or starts with punctuation.",
                e);
    }
}

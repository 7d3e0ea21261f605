package dev.portproof.facts.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.treesitter.TSParser;
import org.treesitter.TreeSitterObjc;
import org.treesitter.TreeSitterSwift;

/** The yardstick: parses the files that a list names, on one thread, and does nothing with the trees. */
public final class BareParse {
    private BareParse() {}

    public static void main(String[] arguments) throws IOException {
        TSParser swift = new TSParser();
        swift.setLanguage(new TreeSitterSwift());
        TSParser objc = new TSParser();
        objc.setLanguage(new TreeSitterObjc());
        for (String file : Files.readAllLines(Path.of(arguments[0]))) {
            (file.endsWith(".swift") ? swift : objc)
                    .parseString(null, Files.readString(Path.of(file)))
                    .close();
        }
    }
}

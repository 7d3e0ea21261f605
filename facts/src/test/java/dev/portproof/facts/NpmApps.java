package dev.portproof.facts;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;

/** Real iOS projects, which {@code bin/test} unpacks from npm packages. */
final class NpmApps {
    private NpmApps() {}

    static SwiftApp read(String folder) {
        Path app = Path.of(System.getProperty("portproof.checkout"), ".cache/apps", folder);
        assumeTrue(
                Files.isDirectory(app) || "true".equals(System.getenv("CI")),
                "Skipped: run bin/test, which unpacks " + app);
        return new SwiftApp(Extraction.run(app, null, null));
    }
}

package dev.portproof.cli;

import dev.portproof.core.Problem;
import dev.portproof.core.Settings;
import dev.portproof.core.SettingsFile;
import dev.portproof.core.TypedPath;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that every command takes. Each overrides its key in the settings file. */
final class ProjectOptions {
    @Option(names = "--project", paramLabel = "DIR", description = "The folder of portproof.yaml. Default: here.")
    private Path project = Path.of("").toAbsolutePath();

    @Option(names = "--ios", paramLabel = "DIR", description = "The iOS project.")
    @Nullable
    Path ios;

    @Option(names = "--web", paramLabel = "DIR|URL", description = "The web port: its built folder, or its URL.")
    @Nullable
    String web;

    @Option(names = "--out", paramLabel = "DIR", description = "Where files go. Default: under .portproof/.")
    @Nullable
    Path out;

    @Option(names = "--target", paramLabel = "NAME", description = "The Xcode target to read. Default: the app.")
    @Nullable
    String target;

    @Option(names = "--locale", paramLabel = "CODE", description = "The language of the texts. Default: the app's.")
    @Nullable
    String locale;

    @Option(names = "--baselines", paramLabel = "DIR", description = "The approved pictures. Default: baselines/.")
    @Nullable
    Path baselines;

    @Option(names = "--browser", paramLabel = "PATH", description = "Chromium or Chrome. Default: the first found.")
    private @Nullable String browser;

    Path project() {
        if (!Files.isDirectory(project)) {
            throw new Problem.BadInput(
                    "--project: " + project + " is not a folder.", "Name the folder that holds portproof.yaml.");
        }
        return project;
    }

    @Nullable
    Path browser() {
        return browser == null ? null : TypedPath.program(TypedPath.resolve(Path.of(""), browser), browser);
    }

    Settings settings() {
        return SettingsFile.read(
                project(), new SettingsFile.Flags(Path.of(""), ios, web, baselines, browser(), target, locale));
    }
}

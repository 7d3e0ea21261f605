package dev.portproof.cli;

import dev.portproof.core.AtomicFiles;
import dev.portproof.core.Json;
import dev.portproof.core.Problem;
import dev.portproof.core.Progress;
import dev.portproof.core.Settings;
import dev.portproof.review.report.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Where a command's files go: {@code --out}, or a folder under the project's {@code .portproof/}. */
final class OutFolder {
    private static final String OWN = ".portproof";
    private static final String LATEST = "latest.json";

    private final Path project;
    private final Path own;
    private final Path path;

    /** @param out relative to the project folder where it lies inside it, so that the folder can move */
    private record Latest(int format, String out) {}

    OutFolder(ProjectOptions options, String defaultName) {
        this(options.project(), options.out, defaultName);
    }

    OutFolder(Path project, @Nullable Path out, String defaultName) {
        this.project = project;
        this.own = project.resolve(OWN);
        this.path = Objects.requireNonNullElse(out, own.resolve(defaultName));
    }

    Path path() {
        return path;
    }

    /** Makes the folder, unless it lies in one that is only to be read. */
    Path create(Settings settings) {
        refuseInside(settings.ios(), "iOS project");
        if (settings.web() instanceof Settings.Port.Folder web) {
            refuseInside(web.path(), "web port");
        }
        return create();
    }

    Path create() {
        try {
            Files.createDirectories(path);
        } catch (IOException e) {
            throw unwritable(e);
        }
        if (path.startsWith(own)) {
            hideFromGit();
        }
        return path;
    }

    /** Removes the earlier verdict, so that nobody takes it for that of a run which then fails. */
    void discardVerdict() {
        try {
            if (Files.isDirectory(path)) {
                Files.deleteIfExists(path.resolve(Report.FILE));
                Files.deleteIfExists(path.resolve(Report.JUNIT));
                Files.deleteIfExists(path.resolve("result.json"));
            }
            if (Files.isDirectory(own) && Files.isWritable(own)) {
                Files.deleteIfExists(own.resolve(LATEST));
            }
        } catch (IOException e) {
            throw unwritable(e);
        }
    }

    /** Notes this folder as that of the project's latest run. A read-only project folder does not stop the run. */
    void remember(Progress progress) {
        try {
            hideFromGit();
            Path noted = path.startsWith(project) ? project.relativize(path) : path;
            AtomicFiles.write(own.resolve(LATEST), Json.text(new Latest(1, noted.toString())));
        } catch (Problem.BadInput readOnly) {
            progress.say("This run is not remembered as the latest, because " + own + " cannot be written.");
        }
    }

    /** The folder of the run that {@code --out} names, or else of the project's latest. */
    static Path latestRun(ProjectOptions options) {
        if (options.out != null) {
            return options.out;
        }
        Path project = options.project();
        try {
            return project.resolve(Json.MAPPER
                    .readTree(project.resolve(OWN).resolve(LATEST).toFile())
                    .path("out")
                    .asText());
        } catch (IOException e) {
            throw new Problem.BadInput(
                    "No run is remembered in " + project + ".",
                    "Run `portproof verify` first, or name a run's folder with --out.",
                    e);
        }
    }

    private void hideFromGit() {
        if (!Files.exists(own.resolve(".gitignore"))) {
            AtomicFiles.write(own.resolve(".gitignore"), "*\n");
        }
    }

    /** An input that holds the project folder is the user's whole repository, where any place is theirs to choose. */
    private void refuseInside(Path input, String what) {
        if (real(path).startsWith(real(input)) && !real(project).startsWith(real(input))) {
            throw new Problem.BadInput(
                    path + " lies inside the " + what + ", which Portproof only reads.",
                    "Give --out a folder outside " + input + ".");
        }
    }

    /** The path with the links in its existing part followed. */
    private static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException absent) {
            Path parent = path.getParent();
            return parent == null ? path : real(parent).resolve(path.getFileName());
        }
    }

    private Problem unwritable(IOException e) {
        return new Problem.BadInput(
                "Cannot write to " + path + ": " + (Files.isRegularFile(path) ? "it is a file." : e),
                "Give --out a folder that you may write to.",
                e);
    }
}

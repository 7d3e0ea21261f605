package dev.portproof.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.portproof.core.Json;
import dev.portproof.core.Problem;
import dev.portproof.core.Settings.Port;
import dev.portproof.core.SettingsFile;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Looks under a project folder for the iOS app and its port. The nearest wins; between equals it does not guess. */
final class Discovery {
    private static final int DEPTH = 4;
    private static final List<String> BUILT = List.of("dist", "build", "out");
    private static final Pattern NOT_OWN = Pattern.compile(
            "\\..*|node_modules|Pods|Carthage|DerivedData|dist|build|out|coverage|.*\\.(xc\\w+|docc|bundle|app)");
    private static final Pattern TAKES_PORT_FLAG =
            Pattern.compile(".*\\b(vite|next|ng|astro|nuxt|nuxi|parcel|webpack|react-router)\\b[^&|;]*");
    private static final Pattern PORT_FLAG = Pattern.compile("(?:--port[ =]|-p |\\bPORT=)(\\d{2,5})");
    /** No framework's default, so that it is free while the user's own dev server runs. */
    private static final int SPARE_PORT = 4731;

    private final Path project;
    private final List<List<Path>> levels = new ArrayList<>();

    Discovery(Path project) {
        this.project = project;
        for (List<Path> level = List.of(project); levels.size() <= DEPTH; ) {
            levels.add(level);
            level = level.stream()
                    .flatMap(folder -> names(folder)
                            .filter(NOT_OWN.asMatchPredicate().negate())
                            .map(folder::resolve))
                    .filter(Files::isDirectory)
                    .toList();
        }
    }

    Path ios() {
        return nearest("--ios", folder -> holds(folder, ".*\\.(xcodeproj|xcworkspace)"))
                .or(() -> nearest("--ios", folder -> holds(folder, "Package\\.swift|Project\\.swift")))
                .or(this::bareSources)
                .orElseThrow(() -> new Problem.BadInput(
                        "Found no Xcode project and no Swift source under " + project + ".",
                        "Name the app's folder: portproof init --ios DIR"));
    }

    @Nullable
    Port web(Path ios) {
        // A page inside the app, such as its help, is not its port.
        Predicate<Path> outsideApp = folder -> project.startsWith(ios) || !folder.startsWith(ios);
        return nearest("--web", outsideApp.and(folder -> packaged(folder).isPresent()))
                .flatMap(Discovery::packaged)
                .or(() -> nearest("--web", outsideApp.and(folder -> site(folder).isPresent()))
                        .flatMap(Discovery::site))
                .orElse(null);
    }

    /** The folder that holds all the Swift files. */
    private Optional<Path> bareSources() {
        return levels.stream()
                .flatMap(List::stream)
                .filter(folder -> holds(folder, ".*\\.swift"))
                .reduce(Discovery::shared);
    }

    private static Path shared(Path one, Path other) {
        return other.startsWith(one) ? one : shared(Objects.requireNonNull(one.getParent()), other);
    }

    private Optional<Path> nearest(String flag, Predicate<Path> fits) {
        for (List<Path> level : levels) {
            List<Path> found = level.stream().filter(fits).toList();
            if (found.size() > 1) {
                throw new Problem.BadInput(
                        "Several folders could be meant for " + flag + ": "
                                + found.stream().map(project::relativize).toList() + ".",
                        "Name one: portproof init " + flag + " DIR");
            } else if (found.size() == 1) {
                return Optional.of(found.get(0));
            }
        }
        return Optional.empty();
    }

    /** An npm package's build where it has one, else its dev server. */
    private static Optional<Port> packaged(Path folder) {
        return holds(folder, "package\\.json") ? built(folder).or(() -> devServer(folder)) : Optional.empty();
    }

    private static Optional<Port> site(Path folder) {
        return built(folder)
                .or(() -> holds(folder, "index\\.html") ? Optional.of(new Port.Folder(folder)) : Optional.empty());
    }

    private static Optional<Port> built(Path folder) {
        return BUILT.stream()
                .map(folder::resolve)
                .filter(build -> holds(build, "index\\.html"))
                .findFirst()
                .map(Port.Folder::new);
    }

    private static Optional<Port> devServer(Path folder) {
        JsonNode scripts;
        try {
            scripts = Json.MAPPER
                    .readTree(folder.resolve("package.json").toFile())
                    .path("scripts");
        } catch (IOException notAPackage) {
            return Optional.empty();
        }
        String name = scripts.has("dev") ? "dev" : "start";
        String script = scripts.path(name).asText();
        Matcher fixed = PORT_FLAG.matcher(script);
        String port = String.valueOf(SPARE_PORT);
        List<String> command;
        if (fixed.find()) {
            port = fixed.group(1);
            command = List.of("npm", "run", name);
        } else if (TAKES_PORT_FLAG.matcher(script).matches()) {
            command = List.of("npm", "run", name, "--", "--port", port);
        } else if (script.contains("react-scripts")) {
            command = List.of("env", "PORT=" + port, "BROWSER=none", "npm", "run", name);
        } else {
            return Optional.empty();
        }
        return Optional.of(
                new Port.Started(URI.create("http://localhost:" + port), command, folder, SettingsFile.SERVER_TIMEOUT));
    }

    private static boolean holds(Path folder, String pattern) {
        return names(folder).anyMatch(Pattern.compile(pattern).asMatchPredicate());
    }

    private static Stream<String> names(Path folder) {
        return Stream.ofNullable(folder.toFile().list()).flatMap(Stream::of).sorted();
    }
}

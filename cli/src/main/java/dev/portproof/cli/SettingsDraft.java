package dev.portproof.cli;

import dev.portproof.core.Json;
import dev.portproof.core.Settings;
import dev.portproof.core.Settings.Port;
import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The text of a first {@code portproof.yaml}. */
final class SettingsDraft {
    private static final Pattern PLAIN = Pattern.compile("(?!(?i:null)$)[\\p{L}\\d./_][\\p{L}\\d./_:-]*(?<!:)");

    private final Settings settings;
    private final @Nullable Port port;

    SettingsDraft(Settings settings, @Nullable Port port) {
        this.settings = settings;
        this.port = port;
    }

    String ios() {
        return relative(settings.ios());
    }

    @Nullable
    String web() {
        if (port instanceof Port.Folder folder) {
            return relative(folder.path());
        } else if (port instanceof Port.Running running) {
            return running.url().toString();
        }
        return port instanceof Port.Started started ? started.url().toString() : null;
    }

    String text() {
        StringBuilder yaml = new StringBuilder("# Settings for Portproof. Paths are relative to this file.\n");
        set(yaml, "ios", ios());
        set(yaml, "target", settings.target());
        set(yaml, "locale", settings.locale());
        yaml.append("\n# The port: its built folder, or its URL.\n");
        if (port == null) {
            yaml.append("# web: web/dist\n");
        }
        set(yaml, "web", web());
        if (port instanceof Port.Started started) {
            yaml.append("server:\n  start: ")
                    .append(String.join(" ", started.command()))
                    .append('\n');
            set(yaml, "  folder", relative(started.folder()));
        }
        if (!settings.baselines().equals(settings.project().resolve("baselines"))) {
            set(yaml, "baselines", relative(settings.baselines()));
        }
        set(yaml, "browser", Objects.toString(settings.browser(), null));
        return yaml.append("""

                # To answer the port's requests from files, with no real server:
                # backend:
                #   url: /api
                #   fixtures: fixtures

                # To build the port before each run, and to let it load fonts or pictures from other hosts:
                # build: npm run build
                # allowHosts: [fonts.googleapis.com, fonts.gstatic.com]

                # Where a state is not reached, the report says which of `fields`, `setup`, `routes` and `waivers` helps.
                """).toString();
    }

    private String relative(Path path) {
        String relative = settings.project().relativize(path).toString();
        return relative.isEmpty() ? "." : relative;
    }

    /** A JSON string is a YAML string too. */
    private static void set(StringBuilder yaml, String key, @Nullable String value) {
        if (value != null) {
            yaml.append(key).append(": ").append(PLAIN.matcher(value).matches() ? value + "\n" : Json.text(value));
        }
    }
}

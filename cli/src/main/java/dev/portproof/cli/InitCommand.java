package dev.portproof.cli;

import dev.portproof.core.Problem;
import dev.portproof.core.Settings;
import dev.portproof.core.SettingsFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "init",
        description = "Find the iOS app and its port, and write portproof.yaml.",
        footer = {"  portproof init", "  portproof init --ios ../MyApp --web http://localhost:5173"})
final class InitCommand implements Subcommand {
    @Mixin
    private ProjectOptions options = new ProjectOptions();

    private record Document(
            int format, String file, String ios, @Nullable String web, String next) {}

    @Override
    public int run(Terminal terminal) {
        Path project = options.project();
        if (SettingsFile.isIn(project)) {
            throw new Problem.BadInput(
                    project + " already has settings, which were left as they are.",
                    "Edit " + SettingsFile.NAME + ", or delete it and run `portproof init` again.");
        }
        Discovery discovery = new Discovery(project);
        if (options.ios == null) {
            options.ios = discovery.ios();
        }
        Settings settings = options.settings();
        Settings.Port web = settings.web() != null ? settings.web() : discovery.web(settings.ios());
        SettingsDraft draft = new SettingsDraft(settings, web);
        Path file = project.resolve(SettingsFile.NAME);
        try {
            Files.writeString(file, draft.text(), StandardOpenOption.CREATE_NEW);
        } catch (IOException e) {
            throw new Problem.BadInput("Cannot write " + file + ": " + e, "Choose another folder with --project.", e);
        }

        String next = web == null ? "portproof context" : "portproof verify";
        String why = web == null ? "writes a brief for each screen of the port" : "checks the port against the app";
        String where = project.equals(Path.of("").toAbsolutePath()) ? "" : "in that folder, ";
        terminal.print(
                new Document(1, file.toString(), draft.ios(), draft.web(), next),
                new Lines(terminal)
                        .add("Wrote " + file)
                        .add("  ios: " + draft.ios())
                        .add("  web: "
                                + Objects.requireNonNullElse(draft.web(), "none found; set it once there is a port"))
                        .add("")
                        .add(Terminal.Tone.STRONG, "Next: ", where + "`" + next + "` " + why + "."));
        return 0;
    }
}

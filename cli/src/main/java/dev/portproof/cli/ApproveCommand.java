package dev.portproof.cli;

import dev.portproof.cli.Terminal.Tone;
import dev.portproof.core.SettingsFile;
import dev.portproof.verify.Baselines;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "approve",
        description = "Make the pictures of the latest run, or of the run in --out, the baselines.",
        footer = {"  portproof baselines approve", "  portproof baselines approve CartView/empty"})
final class ApproveCommand implements Subcommand {
    @Mixin
    private ProjectOptions options = new ProjectOptions();

    @Parameters(paramLabel = "STATE", description = "Default: each covered state without another error.")
    private List<String> states = List.of();

    private record Document(int format, String baselines, List<String> approved) {}

    @Override
    public int run(Terminal terminal) {
        Path run = OutFolder.latestRun(options);
        Path folder = SettingsFile.baselines(options.project(), options.baselines);
        Claims.hold(run);
        terminal.say("Reading the run in " + run);
        List<String> approved = Baselines.approve(run, folder, states);
        Lines text = new Lines(terminal)
                .add(Tone.GOOD, "Approved", " " + Lines.count(approved.size(), "web picture") + " in " + folder)
                .add("Commit that folder. Later runs are compared with it.");
        terminal.print(new Document(1, folder.toString(), approved), text);
        return 0;
    }
}

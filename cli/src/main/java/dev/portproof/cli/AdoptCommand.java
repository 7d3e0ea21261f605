package dev.portproof.cli;

import dev.portproof.core.Settings;
import dev.portproof.verify.CapturedBaselines;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "adopt",
        description = "Make a capture's pictures the iOS baselines that verify compares with.",
        footer = {"  portproof capture adopt", "  portproof capture adopt --out capture"})
final class AdoptCommand implements Subcommand {
    @Mixin
    private ProjectOptions options = new ProjectOptions();

    private record Document(int format, String baselines, List<String> adopted) {}

    @Override
    public int run(Terminal terminal) {
        Settings settings = options.settings();
        List<String> files = CapturedBaselines.adopt(settings, new OutFolder(options, CaptureCommand.FOLDER).path());
        terminal.print(
                new Document(1, settings.baselines().toString(), files),
                "Adopted " + Lines.count(files.size(), "picture") + " into " + settings.baselines());
        return 0;
    }
}

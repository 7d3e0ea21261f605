package dev.portproof.cli;

import dev.portproof.context.Briefs;
import dev.portproof.core.Settings;
import dev.portproof.facts.Facts;
import dev.portproof.facts.Screen;
import dev.portproof.facts.project.Project;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "context",
        description = "Write a brief for each screen, for whoever writes the port.",
        footer = "  portproof context --ios MyApp --out briefs")
final class ContextCommand implements Subcommand {
    @Mixin
    private ProjectOptions options = new ProjectOptions();

    private record Document(int format, String out, String index, List<String> screens) {}

    @Override
    public int run(Terminal terminal) {
        Settings settings = options.settings();
        Facts facts = LockCommand.factsInUse(settings, terminal);
        Path out = new OutFolder(options, "context").create(settings);
        Briefs.write(facts, Project.rootOf(settings.ios()), out);
        Path index = out.resolve("index.md");
        List<String> screens = facts.screens().stream().map(Screen::id).toList();
        terminal.print(
                new Document(1, out.toString(), index.toString(), screens),
                "Wrote " + Lines.count(screens.size(), "brief") + ". Start at " + index);
        return 0;
    }
}

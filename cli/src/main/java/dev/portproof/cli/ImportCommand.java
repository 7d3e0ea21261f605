package dev.portproof.cli;

import dev.portproof.cli.Terminal.Tone;
import dev.portproof.core.Settings;
import dev.portproof.verify.BaselineImport;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "import",
        description = "Adopt iOS pictures that you already have as baselines, each for the state that its texts fit.",
        footer = {
            "  portproof vrt import Tests/__Snapshots__ --dry-run",
            "  portproof vrt import cart.png --state CartView/empty"
        })
final class ImportCommand implements Subcommand {
    @Mixin
    private ProjectOptions options = new ProjectOptions();

    @Parameters(paramLabel = "PATH", arity = "1..*", description = "Pictures, or folders of them.")
    private List<Path> sources = List.of();

    @Option(
            names = "--state",
            paramLabel = "ID",
            description = "The state that they show. Default: told from their texts.")
    private @Nullable String state;

    @Option(names = "--dry-run", description = "Only say what would be adopted.")
    private boolean dryRun;

    @Override
    public int run(Terminal terminal) {
        Settings settings = options.settings();
        BaselineImport result = BaselineImport.of(
                sources, state, LockCommand.factsInUse(settings, terminal), settings.baselines(), dryRun);
        Lines text = new Lines(terminal);
        for (BaselineImport.Proposal picture : result.pictures()) {
            text.add(picture.file() + "\n  "
                    + (picture.state() == null
                            ? "Left out. " + picture.reason()
                            : picture.state() + ", " + picture.display()));
        }
        result.warnings().forEach(warning -> text.add(Tone.DOUBTFUL, "Warning", ": " + warning));
        long adopted = result.pictures().stream()
                .filter(picture -> picture.state() != null)
                .count();
        text.add(
                adopted > 0 ? Tone.GOOD : Tone.DOUBTFUL,
                dryRun ? "Would adopt" : "Adopted",
                " " + adopted + " of " + Lines.count(result.pictures().size(), "picture") + " in "
                        + settings.baselines());
        terminal.print(result, text);
        return 0;
    }
}

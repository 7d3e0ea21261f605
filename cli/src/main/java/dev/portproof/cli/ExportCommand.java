package dev.portproof.cli;

import dev.portproof.core.Settings;
import dev.portproof.journeys.capture.CaptureSettings;
import dev.portproof.journeys.capture.Export;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "export",
        description = "Pack a capture's evidence into a zip file, unless it is stale or holds a secret.",
        footer = {"  portproof capture export capture.zip", "  portproof capture export capture.zip --out capture"})
final class ExportCommand implements Subcommand {
    @Mixin
    private ProjectOptions options = new ProjectOptions();

    @Parameters(paramLabel = "ZIP", description = "The file to write. --out names the capture's folder.")
    private Path zip = Path.of("");

    private record Document(int format, String zip, List<String> files) {}

    @Override
    public int run(Terminal terminal) {
        Settings settings = options.settings();
        List<String> files = Export.of(
                settings,
                new CaptureSettings(settings.project()),
                System.getenv(),
                new OutFolder(options, CaptureCommand.FOLDER).path(),
                zip);
        terminal.print(
                new Document(1, zip.toString(), files), "Packed " + Lines.count(files.size(), "file") + " into " + zip);
        return 0;
    }
}

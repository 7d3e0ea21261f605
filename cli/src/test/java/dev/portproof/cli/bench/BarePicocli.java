package dev.portproof.cli.bench;

import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The least that a Picocli program can be, as a yardstick for the time to start. */
@Command(name = "bare", mixinStandardHelpOptions = true, description = "Does nothing.")
public final class BarePicocli {
    private BarePicocli() {}

    public static void main(String[] args) {
        System.exit(new CommandLine(new BarePicocli()).execute(args));
    }
}

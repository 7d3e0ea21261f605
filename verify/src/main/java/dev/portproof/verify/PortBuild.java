package dev.portproof.verify;

import dev.portproof.core.ChildProcess;
import dev.portproof.core.Finding;
import dev.portproof.core.Progress;
import dev.portproof.core.Settings;
import dev.portproof.core.Severity;
import java.util.Optional;

/** Runs the port's own build command. */
final class PortBuild {
    private PortBuild() {}

    /** Empty where it worked. Files of an earlier build may still be there, and prove nothing about today's source. */
    static Optional<Finding> failure(Settings.Build build, Progress progress) {
        String command = "`" + String.join(" ", build.command()) + "`";
        progress.say("Building the port with " + command);
        ChildProcess.Outcome outcome = ChildProcess.run(
                new ProcessBuilder(build.command()).directory(build.folder().toFile()), build.timeout());
        return Optional.of(outcome)
                .filter(ended -> ended.exitCode() != 0)
                .map(ended -> new Finding(
                        "build-failed",
                        Severity.ERROR,
                        null,
                        command + " ended with exit code " + ended.exitCode() + ", so the port was not walked.",
                        "Exit code 0",
                        ended.tail(),
                        null,
                        "Run it in " + build.folder() + " and mend what it reports."));
    }
}

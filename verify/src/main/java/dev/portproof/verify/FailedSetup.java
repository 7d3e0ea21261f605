package dev.portproof.verify;

import dev.portproof.core.Finding;
import dev.portproof.core.Severity;
import dev.portproof.journeys.Taken;
import java.util.stream.Stream;

/** A setup step of the settings that could not be taken. */
final class FailedSetup implements Check {
    @Override
    public Stream<Finding> findings(Observed observed) {
        return observed.evidence().visits().stream()
                .limit(1)
                .filter(launch -> launch.last().outcome() == Taken.Outcome.ABSENT)
                .map(launch -> new Finding(
                        "failed-step",
                        Severity.WARNING,
                        null,
                        launch.last().words() + ".",
                        null,
                        observed.glimpse(launch.after()),
                        null,
                        "Correct that step, or mend the screen that it is for."));
    }
}

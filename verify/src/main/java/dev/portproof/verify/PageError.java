package dev.portproof.verify;

import dev.portproof.core.Finding;
import dev.portproof.core.Severity;
import dev.portproof.facts.State;
import dev.portproof.journeys.Step;
import dev.portproof.journeys.Visit;
import dev.portproof.journeys.sight.Sighting;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An exception that the port threw and nothing caught. */
final class PageError implements Check {
    @Override
    public Stream<Finding> findings(Observed observed) {
        Set<String> reported = new HashSet<>();
        return observed.evidence().visits().stream()
                .filter(visit -> explains(visit) && Doubt.blocked(visit).isEmpty())
                .flatMap(visit -> visit.last().errors().stream()
                        .filter(error -> reported.add(headline(error)))
                        .map(error -> finding(observed, visit, error)));
    }

    /** Whether whatever else went wrong in the visit's last step is put down to an exception. */
    static boolean explains(Visit visit) {
        return visit.disturbance().isEmpty() && !visit.last().errors().isEmpty();
    }

    private static String headline(String error) {
        return error.lines().findFirst().orElse("").strip();
    }

    private static Finding finding(Observed observed, Visit visit, String error) {
        Optional<Doubt> doubt = Doubt.about(visit);
        Optional<State> state = state(observed, visit);
        boolean blank = visit.last().sighting().kind() == Sighting.Kind.BLANK;
        return new Finding(
                "page-error",
                doubt.isEmpty() ? Severity.ERROR : Severity.WARNING,
                state.map(State::id).orElse(null),
                "The page threw “" + headline(error) + "”" + (blank ? " and went blank" : "") + ". Last step: "
                        + visit.last().words() + ".",
                "No uncaught exception",
                error.lines()
                        .distinct()
                        .filter(line -> !line.contains("at <anonymous>"))
                        .limit(4)
                        .collect(Collectors.joining("\n")),
                state.map(State::source).orElse(null),
                doubt.map(known -> known.reason() + " " + known.remedy())
                        .orElse("Take the same steps with the browser's console open, and mend what throws."));
    }

    /** The state that the step ended in, or else the one that it was making for. */
    private static Optional<State> state(Observed observed, Visit visit) {
        Optional<String> target = observed.crossings().stream()
                .filter(crossing -> crossing.visit().equals(visit))
                .map(crossing -> crossing.edge().to())
                .findFirst()
                .or(() -> visit.last().step() instanceof Step.Act act
                        ? Optional.of(Objects.requireNonNullElse(act.to(), act.screen()))
                        : Optional.empty());
        return visit.reached()
                .or(() -> target)
                .map(observed::screen)
                .flatMap(screen -> screen.states().stream()
                        .max(Comparator.comparing(state -> visit.shown().contains(state.id()))));
    }
}

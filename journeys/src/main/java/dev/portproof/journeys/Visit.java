package dev.portproof.journeys;

import dev.portproof.core.Snapshot;
import dev.portproof.devices.Request;
import dev.portproof.facts.Edge;
import dev.portproof.journeys.sight.Sighting;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Steps that were taken from a fresh start, and where they ended.
 *
 * @param taken one for each step, up to the first that did not succeed
 * @param before the screen before the last step taken
 */
public record Visit(List<Step> steps, List<Taken> taken, Snapshot before, Snapshot after) {

    public Taken last() {
        return taken.get(taken.size() - 1);
    }

    /** Whether it got as far as its last step. */
    public boolean finished() {
        return taken.size() == steps.size();
    }

    public Optional<Step.Disturb> disturbance() {
        return steps.stream()
                .filter(Step.Disturb.class::isInstance)
                .map(Step.Disturb.class::cast)
                .findFirst();
    }

    /** The screen on which it ended, if that is one where it was meant to. An app may open on any screen. */
    public Optional<String> reached() {
        Sighting sighting = last().sighting();
        boolean opened = last().step() instanceof Step.Launch;
        boolean counts = sighting.arrived() || opened || sighting.kind() == Sighting.Kind.STAYED;
        return last().outcome() == Taken.Outcome.DONE && counts
                ? Optional.ofNullable(sighting.screen())
                : Optional.empty();
    }

    /** The states that it is evidence of. With disturbed data, that is only the state that the disturbance was for. */
    public List<String> shown() {
        return reached().isEmpty()
                ? List.of()
                : last().sighting().states().stream()
                        .filter(state -> disturbance()
                                .map(disturb -> disturb.state().equals(state))
                                .orElse(true))
                        .toList();
    }

    /** Whether its last step, as planned, takes the edge. */
    public boolean tries(Edge edge) {
        Step end = steps.get(steps.size() - 1);
        if (edge.kind() == Edge.Kind.TAB && edge.action() == null) {
            return end instanceof Step.Tab tab && tab.to().equals(edge.to());
        }
        return end instanceof Step.Act act
                && act.action().equals(edge.action())
                && edge.to().equals(act.to());
    }

    public Stream<Request> requests() {
        return taken.stream().flatMap(step -> step.requests().stream());
    }
}

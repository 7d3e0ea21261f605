package dev.portproof.verify;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.portproof.facts.Action;
import dev.portproof.facts.Edge;
import dev.portproof.facts.Facts;
import dev.portproof.journeys.History;
import dev.portproof.journeys.Step;
import dev.portproof.journeys.Taken;
import dev.portproof.journeys.Visit;
import dev.portproof.journeys.sight.Sighting;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Which of the locked actions and links were seen to work.
 *
 * @param actions one for each action in the facts
 * @param navigation one for each edge in the facts
 */
public record Reach(List<Done> actions, List<Link> navigation) {
    /** What was seen of an action or a link. */
    public enum Status {
        /** It was performed, and each locked effect that can be seen was. */
        COVERED,
        /** It was performed, and never did what the facts say. */
        FAILED,
        UNREACHED
    }

    /** An action, by its id. */
    public record Done(String action, Status status) {}

    /** An edge. It starts at no screen where it is the app's root or a tab. */
    public record Link(
            @JsonInclude(JsonInclude.Include.ALWAYS) @Nullable
            String from,

            String to,
            Edge.Kind kind,
            @Nullable String action,
            Status status) {}

    static Reach none(Facts facts) {
        return of(facts, action -> Status.UNREACHED, edge -> Status.UNREACHED);
    }

    static Reach of(Observed observed) {
        List<Visit> moments = observed.evidence().moments().stream()
                .filter(visit -> visit.finished() && visit.last().outcome() == Taken.Outcome.DONE)
                .toList();
        Map<String, Status> done = new HashMap<>();
        for (Visit visit : moments) {
            observed.outcomes(visit).ifPresent(outcomes -> {
                boolean worked = outcomes.breach().isEmpty();
                boolean fair = !visit.last().guessed()
                        && Doubt.about(visit).isEmpty()
                        && outcomes.action().preconditions().stream()
                                .allMatch(new History(observed.facts(), visit)::holds);
                done.merge(
                        outcomes.action().id(),
                        worked ? Status.COVERED : fair ? Status.FAILED : Status.UNREACHED,
                        BinaryOperator.minBy(Comparator.naturalOrder()));
            });
        }
        return of(
                observed.facts(),
                action -> done.getOrDefault(action.id(), Status.UNREACHED),
                edge -> moments.stream().anyMatch(visit -> takes(visit, edge))
                        ? Status.COVERED
                        : observed.into(edge.to())
                                        .anyMatch(crossing -> crossing.edge().equals(edge) && crossing.failed())
                                ? Status.FAILED
                                : Status.UNREACHED);
    }

    private static boolean takes(Visit visit, Edge edge) {
        Step step = visit.last().step();
        Sighting end = visit.last().sighting();
        boolean way = edge.action() != null
                ? step instanceof Step.Act act && act.action().equals(edge.action())
                : edge.kind() == Edge.Kind.TAB
                        ? step instanceof Step.Tab
                        : edge.from() == null
                                ? !visit.byAddress()
                                : edge.from().equals(step.to())
                                        || edge.from().equals(visit.start().screen());
        return way
                && edge.to().equals(end.screen())
                && end.kind() != Sighting.Kind.SHELL
                && end.kind() != Sighting.Kind.STAYED;
    }

    private static Reach of(Facts facts, Function<Action, Status> ofAction, Function<Edge, Status> ofEdge) {
        return new Reach(
                facts.screens().stream()
                        .flatMap(screen -> screen.actions().stream())
                        .map(action -> new Done(action.id(), ofAction.apply(action)))
                        .toList(),
                facts.navigation().stream()
                        .map(edge -> new Link(edge.from(), edge.to(), edge.kind(), edge.action(), ofEdge.apply(edge)))
                        .toList());
    }
}

package dev.portproof.facts;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The shortest way to a screen.
 *
 * @param start the root or the tab that it begins at
 * @param confidence high where each of its edges is sure
 */
public record Flow(String screen, String start, List<Step> steps, Confidence confidence) {
    /**
     * One edge of the way.
     *
     * @param action null where the app goes on by itself
     */
    public record Step(
            @JsonInclude(JsonInclude.Include.ALWAYS) @Nullable
            String action,

            String to) {}

    /** A flow for each screen that the edges reach, sorted by screen. A sure way beats a shorter one that is not. */
    static List<Flow> of(List<Edge> navigation) {
        Map<String, List<Edge>> leaving = navigation.stream()
                .filter(edge -> edge.from() != null)
                .collect(Collectors.groupingBy(edge -> Objects.requireNonNull(edge.from())));
        // The last key makes the choice between equal ways independent of the order of the edges.
        Queue<Flow> open = new PriorityQueue<>(Comparator.comparing((Flow flow) -> !flow.confidence.sure())
                .thenComparingInt(flow -> flow.steps.size())
                .thenComparing(Flow::toString));
        navigation.stream()
                .filter(edge -> edge.from() == null)
                .forEach(edge -> open.add(new Flow(edge.to(), edge.to(), List.of(), edge.confidence())));
        Map<String, Flow> best = new TreeMap<>();
        while (!open.isEmpty()) {
            Flow flow = open.remove();
            if (best.putIfAbsent(flow.screen, flow) == null) {
                leaving.getOrDefault(flow.screen, List.of()).forEach(edge -> open.add(flow.along(edge)));
            }
        }
        return List.copyOf(best.values());
    }

    private Flow along(Edge edge) {
        List<Step> longer = Stream.concat(steps.stream(), Stream.of(new Step(edge.action(), edge.to())))
                .toList();
        return new Flow(
                edge.to(),
                start,
                longer,
                Confidence.of(confidence.sure() && edge.confidence().sure()));
    }
}

package dev.portproof.facts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.portproof.core.Source;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class FlowTest {
    private static Edge edge(String from, String to, boolean sure) {
        return new Edge(
                from,
                to,
                from == null ? Edge.Kind.TAB : Edge.Kind.PUSH,
                from == null ? null : from + "/" + to,
                null,
                List.of(),
                Confidence.of(sure),
                new Source("A.swift", 1));
    }

    private static final List<Edge> EDGES = List.of(
            edge(null, "Home", true),
            edge(null, "Me", true),
            edge("Home", "List", true),
            edge("Me", "List", true),
            edge("List", "Item", true),
            edge("Item", "List", true),
            edge("Home", "Item", false),
            edge("Me", "Debug", false),
            edge("Island", "Home", true));

    @Test
    void eachReachableScreenHasItsShortestSureWay() {
        Flow.Step toList = new Flow.Step("Home/List", "List");
        assertThat(Flow.of(EDGES))
                .containsExactly(
                        new Flow("Debug", "Me", List.of(new Flow.Step("Me/Debug", "Debug")), Confidence.of(false)),
                        new Flow("Home", "Home", List.of(), Confidence.of(true)),
                        new Flow(
                                "Item",
                                "Home",
                                List.of(toList, new Flow.Step("List/Item", "Item")),
                                Confidence.of(true)),
                        new Flow("List", "Home", List.of(toList), Confidence.of(true)),
                        new Flow("Me", "Me", List.of(), Confidence.of(true)));
    }

    @Test
    void orderOfTheEdgesDoesNotMatter() {
        List<Edge> reversed = new ArrayList<>(EDGES);
        Collections.reverse(reversed);
        assertThat(Flow.of(reversed)).isEqualTo(Flow.of(EDGES));
    }
}

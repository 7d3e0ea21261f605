package dev.portproof.journeys;

import dev.portproof.core.Element;
import dev.portproof.core.Snapshot;
import dev.portproof.facts.Action;
import dev.portproof.facts.Edge;
import dev.portproof.facts.Facts;
import dev.portproof.facts.Screen;
import dev.portproof.journeys.sight.Controls;
import dev.portproof.journeys.sight.Page;
import dev.portproof.journeys.sight.Reading;
import dev.portproof.journeys.sight.Recognition;
import dev.portproof.journeys.sight.Sighting;
import dev.portproof.journeys.sight.Words;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Tells which locked action or tab an element of a page is the control for. */
record Taps(Facts facts, Recognition recognition, Snapshot page, Sighting sighting) {
    /** The step that taps the element, where the facts have one. */
    Optional<Step> on(Element element) {
        Page read = recognition.page(page);
        Optional<Step> tab = facts.navigation().stream()
                .filter(edge -> edge.kind() == Edge.Kind.TAB && edge.label() != null)
                .filter(edge -> read.tab(Words.of(edge.label()))
                        .filter(own -> isSame(read, own, element))
                        .isPresent())
                .findFirst()
                .map(edge -> new Step.Tab(String.valueOf(edge.label()), edge.to()));
        return tab.or(() -> Optional.ofNullable(sighting.screen())
                .flatMap(facts::screen)
                .flatMap(screen -> {
                    Controls controls = new Controls(recognition.read(screen, page));
                    List<Action> fitting = screen.actions().stream()
                            .filter(action -> action.gesture() != Action.Gesture.SUBMIT
                                    && (sighting.states().isEmpty()
                                            || !Collections.disjoint(action.states(), sighting.states())))
                            .filter(action -> choice(screen, action, element).isPresent())
                            .toList();
                    List<Action> named = fitting.stream()
                            .filter(action -> !controls.candidates(action).guessed())
                            .toList();
                    // By its looks alone, a control is an action's only where it can be no other's.
                    return Optional.of(named.isEmpty() ? fitting : named)
                            .filter(actions -> actions.size() == 1)
                            .map(actions -> actions.get(0))
                            .filter(action -> !named.isEmpty() || !Controls.isWorded(action))
                            .flatMap(action ->
                                    choice(screen, action, element).map(choice -> act(screen, action, choice)));
                }));
    }

    /** Which of the action's candidates the element is. */
    Optional<Integer> choice(Screen screen, Action action, Element element) {
        Reading reading = recognition.read(screen, page);
        List<Element> candidates = new Controls(reading).candidates(action).elements();
        return IntStream.range(0, candidates.size())
                .filter(at -> isSame(reading.page(), candidates.get(at), element))
                .boxed()
                .findFirst();
    }

    Step.Act act(Screen screen, Action action, int choice) {
        return new Step.Act(
                screen.id(),
                action.id(),
                choice,
                facts.navigation().stream()
                        .filter(edge -> action.id().equals(edge.action()))
                        .map(Edge::to)
                        .findFirst()
                        .orElse(null));
    }

    private static boolean isSame(Page page, Element one, Element other) {
        return page.control(one).orElse(one).index()
                == page.control(other).orElse(other).index();
    }
}

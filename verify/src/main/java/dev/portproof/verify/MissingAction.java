package dev.portproof.verify;

import dev.portproof.core.Element;
import dev.portproof.core.Finding;
import dev.portproof.core.Severity;
import dev.portproof.core.Source;
import dev.portproof.facts.Action;
import dev.portproof.journeys.Wording;
import dev.portproof.journeys.sight.Controls;
import dev.portproof.journeys.sight.Reading;
import dev.portproof.journeys.sight.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A control that a state always has on iOS, or a tab, that the port lacks. */
final class MissingAction implements Check {
    @Override
    public Stream<Finding> findings(Observed observed) {
        Set<Action> reported = new HashSet<>();
        Stream<Finding> controls = observed.covered()
                .flatMap(covered -> absent(covered).stream()
                        .filter(action -> !leadsToMissingScreen(observed, action) && reported.add(action))
                        .map(action -> finding(
                                covered.weight(action),
                                covered.state().id(),
                                Wording.of(action),
                                actual(covered, action),
                                action.source())));
        Stream<Finding> tabs = observed.crossings().stream()
                .filter(crossing -> crossing.failedAs(Crossing.End.NO_CONTROL)
                        && crossing.edge().action() == null
                        && observed.isThere(crossing.edge().to()))
                .map(crossing -> finding(
                        Severity.ERROR,
                        crossing.startState()
                                .orElse(observed.firstState(crossing.edge().to())),
                        observed.way(crossing.edge()),
                        "No such tab",
                        crossing.edge().source()));
        return Stream.concat(controls, tabs);
    }

    /** The actions that the state always offers and that no visit to it found. */
    static List<Action> absent(Observed.Covered covered) {
        return covered.screen().actions().stream()
                .filter(action -> action.always()
                        && action.shownIn(covered.state())
                        && action.gesture() == Action.Gesture.TAP
                        && action.inside() == null)
                .filter(action -> covered.readings().stream().noneMatch(reading -> offers(reading, action)))
                .toList();
    }

    private static boolean offers(Reading reading, Action action) {
        Controls.Candidates candidates = new Controls(reading).candidates(action);
        if (reading.page().hasSystemAlert() || !candidates.guessed()) {
            return true;
        }
        // Where iOS paints no label, any control that is not accounted for may be the one.
        boolean painted = !action.iconOnly()
                && reading.screen().texts().stream()
                        .anyMatch(text ->
                                text.always() && text.value().equals(action.label()) && Controls.isWorded(action));
        boolean widget = action.control() != Action.Control.BUTTON
                && action.control() != Action.Control.LINK
                && reading.page().content().stream().anyMatch(Element::operable);
        boolean unnamed = !Controls.isWorded(action) && action.symbol() == null;
        return !painted && (widget || unnamed || !candidates.elements().isEmpty());
    }

    private static boolean leadsToMissingScreen(Observed observed, Action action) {
        return observed.facts().navigation().stream()
                .anyMatch(edge -> action.id().equals(edge.action())
                        && observed.lack(edge.to()).isPresent());
    }

    private static String actual(Observed.Covered covered, Action action) {
        return covered.readings()
                .get(0)
                .page()
                .unseen(Words.of(action.label()))
                .map(MissingText::whyUnseen)
                .orElse("No control with that label or accessible name");
    }

    private static Finding finding(Severity severity, String state, String control, String actual, Source source) {
        return new Finding(
                "missing-action",
                severity,
                state,
                state + " lacks the control for " + control + ".",
                "A control for " + control,
                actual,
                source,
                "Add the control with the same label as on iOS; give a bare icon that label as its aria-label.");
    }
}

package dev.portproof.verify;

import dev.portproof.core.Finding;
import dev.portproof.core.Severity;
import dev.portproof.devices.Request;
import dev.portproof.facts.Screen;
import dev.portproof.journeys.Visit;
import java.util.stream.Stream;

/** A way in that ends on nothing, or a screen whose picture shows nothing. */
final class BlankScreen implements Check {
    @Override
    public Stream<Finding> findings(Observed observed) {
        Stream<Finding> arrivals = observed.facts().screens().stream()
                .flatMap(screen -> observed.into(screen.id())
                        .filter(crossing -> observed.isBlank(crossing) && crossing.failedAs(crossing.end()))
                        .limit(1)
                        .map(crossing -> finding(
                                screen,
                                observed.firstState(screen.id()),
                                "on " + observed.way(crossing.edge()),
                                actual(crossing.visit()))));
        Stream<Finding> pictures = observed.covered()
                .filter(covered ->
                        observed.looks().blank().contains(covered.state().id())
                                && !covered.readings().get(0).page().hasSystemAlert())
                .map(covered -> finding(
                        covered.screen(),
                        covered.state().id(),
                        "although its words are in the page",
                        "A picture of one colour"));
        return Stream.concat(arrivals, pictures);
    }

    private static String actual(Visit visit) {
        return visit.requests()
                .filter(request -> request.outcome() == Request.Outcome.FAILED
                        && (request.kind() == Request.Kind.CODE
                                || request.kind() == Request.Kind.STYLE
                                || request.kind() == Request.Kind.PAGE))
                .findFirst()
                .map(request -> "Nothing; " + request.url() + " did not load")
                .orElse("Nothing but bars");
    }

    private static Finding finding(Screen screen, String state, String occasion, String actual) {
        return new Finding(
                "blank-screen",
                Severity.ERROR,
                state,
                screen.id() + " is blank " + occasion + ".",
                "The content of " + screen.id(),
                actual,
                screen.source(),
                "Make the route render " + screen.id() + ", and check that no style hides or covers it.");
    }
}

package dev.portproof.verify;

import dev.portproof.core.Finding;
import dev.portproof.core.Severity;
import dev.portproof.facts.Edge;
import java.util.Objects;
import java.util.stream.Stream;

/** A control that leads to another screen than on iOS. */
final class WrongNavigation implements Check {
    @Override
    public Stream<Finding> findings(Observed observed) {
        return observed.crossings().stream()
                .filter(crossing -> observed.lack(crossing.edge().to()).isEmpty())
                // Where the port has the screen, an unknown page means that this one link misses it.
                .filter(crossing -> crossing.failedAs(Crossing.End.OTHER_SCREEN, Crossing.End.UNKNOWN_PAGE))
                .map(crossing -> {
                    Edge edge = crossing.edge();
                    String reached = crossing.visit().last().sighting().screen();
                    return new Finding(
                            "wrong-navigation",
                            Severity.ERROR,
                            crossing.startState().orElse(observed.firstState(edge.to())),
                            "The port shows " + Objects.requireNonNullElse(reached, "an unknown page") + " on "
                                    + observed.way(edge) + "; iOS shows " + edge.to() + ".",
                            edge.to(),
                            reached == null ? observed.glimpse(crossing.visit().after()) : reached,
                            edge.source(),
                            "Point that route at " + edge.to() + ".");
                });
    }
}

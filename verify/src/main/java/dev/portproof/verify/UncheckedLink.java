package dev.portproof.verify;

import dev.portproof.core.Finding;
import dev.portproof.core.Severity;
import dev.portproof.facts.Edge;
import dev.portproof.journeys.Visit;
import java.util.Optional;
import java.util.stream.Stream;

/** A link from a screen that the port has, which was neither seen to work nor held against the port. */
public final class UncheckedLink implements Check {
    public static final String NAME = "unchecked-link";
    private static final Doubt UNTRIED = new Doubt("No state that has its control was seen.", "Try it by hand.");

    UncheckedLink() {}

    @Override
    public Stream<Finding> findings(Observed observed) {
        return observed.facts().navigation().stream()
                .filter(edge -> edge.from() != null
                        && edge.action() != null
                        && observed.isThere(edge.from())
                        && (observed.isThere(edge.to()) || observed.into(edge.to()).noneMatch(Crossing::failed)))
                .flatMap(edge -> doubt(observed, edge).map(doubt -> finding(observed, edge, doubt)).stream())
                .distinct();
    }

    private static Optional<Doubt> doubt(Observed observed, Edge edge) {
        Optional<Crossing> tried = observed.into(edge.to())
                .filter(crossing -> crossing.edge().equals(edge))
                .findFirst();
        return tried.isEmpty() ? Optional.of(UNTRIED) : tried.map(Crossing::doubt);
    }

    private static Finding finding(Observed observed, Edge edge, Doubt doubt) {
        boolean byAddress = observed.isThere(edge.to()) && observed.evidence().reaching(edge.to()).allMatch(Visit::byAddress);
        return new Finding(
                NAME,
                byAddress ? Severity.WARNING : Severity.NOTE,
                observed.firstState(String.valueOf(edge.from())),
                "Whether " + observed.way(edge) + " opens " + edge.to() + " was not checked."
                        + (byAddress ? " It was reached only by its address." : ""),
                edge.to(),
                doubt.reason(),
                edge.source(),
                doubt.remedy());
    }
}

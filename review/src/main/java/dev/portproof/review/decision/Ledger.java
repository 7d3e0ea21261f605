package dev.portproof.review.decision;

import dev.portproof.verify.Coverage;
import dev.portproof.verify.DecidedBaselines;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One change to a project's decisions, and to the baselines that belong to them. */
final class Ledger {
    private final Items items;
    private final List<Point> present;
    private final DecidedBaselines pictures;
    private final Function<List<Decision>, Standings> standings;
    private final List<Decision> decisions;

    Ledger(
            List<Decision> earlier,
            Items items,
            List<Items.Matter> matters,
            DecidedBaselines pictures,
            Function<List<Decision>, Standings> standings) {
        this.decisions = new ArrayList<>(earlier);
        this.items = items;
        this.present =
                matters.stream().flatMap(matter -> matter.points().stream()).toList();
        this.pictures = pictures;
        this.standings = standings;
    }

    List<Decision> decisions() {
        return decisions;
    }

    void enter(Map<Items.Matter, List<Point>> chosen, Signature signature, Path run) {
        List<Point> points = chosen.values().stream().flatMap(List::stream).toList();
        if (signature.choice() != Choice.ACCEPT) {
            disapprove(points);
        }
        erase(points);
        int first = decisions.size();
        String now = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
        chosen.forEach((matter, on) -> decisions.add(new Decision(
                matter.id(),
                matter.message(),
                signature.choice(),
                signature.by(),
                signature.reason(),
                now,
                Objects.toString(signature.expires(), null),
                on)));
        if (signature.choice() == Choice.ACCEPT) {
            approve(points, first, run);
        }
    }

    void strike(List<Point> points) {
        disapprove(points);
        erase(points);
    }

    /** Takes out the decisions on these points, and those on the differences that these have replaced. */
    private void erase(List<Point> points) {
        Standings before = standings.apply(decisions);
        decisions.replaceAll(decision -> decision.without(then ->
                points.stream().anyMatch(now -> then.is(now) || (then.hasTopicOf(now) && before.isGone(then)))));
    }

    /** Removes a decision's baseline where it shows what this run shows. One that the run differs from is still right. */
    private void disapprove(List<Point> points) {
        for (Coverage state : looksOf(points)) {
            Point shown = items.approvalOf(state, Map.of());
            if (present.stream().anyMatch(shown::is)
                    || decisions.stream()
                            .flatMap(decision -> decision.on().stream())
                            .anyMatch(
                                    then -> then.is(shown) && then.difference().equals(shown.difference()))) {
                pictures.drop(state.state());
                decisions.replaceAll(
                        decision -> decision.choice() == Choice.ACCEPT ? decision.without(shown::is) : decision);
            }
        }
    }

    /** Gives each state whose differences are now all accepted its baseline, in the name of a decision from {@code first} on. */
    private void approve(List<Point> points, int first, Path run) {
        Standings now = standings.apply(decisions);
        List<Coverage> accepted = looksOf(points).stream()
                .filter(items::isApprovable)
                .filter(state -> on(state)
                        .filter(point -> !point.approves() && point.bearsOnLooks())
                        .allMatch(point -> now.of(point).standing() == Item.Standing.ACCEPTED))
                .toList();
        // A baseline that this run matched stays, so that signing again on another machine does not replace it.
        pictures.adopt(
                run,
                accepted.stream()
                        .filter(state -> on(state).filter(Point::approves).noneMatch(now::isApproved))
                        .toList());
        for (Coverage state : accepted) {
            Point approval = items.approvalOf(state, pictures.of(state.state()));
            int owner = IntStream.range(first, decisions.size())
                    .filter(index -> decisions.get(index).on().stream()
                            .anyMatch(point ->
                                    point.bearsOnLooks() && state.state().equals(point.state())))
                    .findFirst()
                    .orElseThrow();
            decisions.replaceAll(decision -> decision.without(approval::is));
            if (approval.baseline() != null) {
                Decision decision = decisions.get(owner);
                decisions.set(
                        owner,
                        decision.on(Stream.concat(decision.on().stream(), Stream.of(approval))
                                .toList()));
            }
        }
    }

    private Stream<Point> on(Coverage state) {
        return present.stream().filter(point -> state.state().equals(point.state()));
    }

    private List<Coverage> looksOf(List<Point> points) {
        return points.stream()
                .filter(Point::bearsOnLooks)
                .flatMap(point -> items.state(point.state()).stream())
                .distinct()
                .toList();
    }
}

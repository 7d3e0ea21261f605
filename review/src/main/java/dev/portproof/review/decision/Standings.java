package dev.portproof.review.decision;

import dev.portproof.verify.DecidedBaselines;
import dev.portproof.verify.identity.Inputs;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Lays decisions over the points of one run: which hold, and why the others have lapsed. */
final class Standings {
    private final List<Decision> decisions;
    private final List<Point> present;
    private final DecidedBaselines baselines;
    private final boolean ofCommit;

    /** What has become of one point. */
    record Fate(
            Point point,
            Item.Standing standing,
            @Nullable Decision decision,
            @Nullable String lapse) {}

    /** @param ofCommit whether the run took its baselines from a commit, and not from today's folder */
    Standings(List<Decision> decisions, List<Items.Matter> matters, DecidedBaselines baselines, boolean ofCommit) {
        this.decisions = decisions.stream()
                .sorted(Comparator.comparing(decision -> Instant.parse(decision.at())))
                .toList();
        this.present =
                matters.stream().flatMap(matter -> matter.points().stream()).toList();
        this.baselines = baselines;
        this.ofCommit = ofCommit;
    }

    Item of(Items.Matter matter) {
        List<Fate> fates = matter.points().stream()
                .map(this::of)
                .sorted(Comparator.comparing(Fate::standing))
                .toList();
        Fate worst = fates.get(0);
        Fate best = fates.get(fates.size() - 1);
        if (worst.standing == Item.Standing.OPEN && best.standing == Item.Standing.ACCEPTED) {
            List<String> states = fates.stream()
                    .filter(fate -> fate.standing == Item.Standing.OPEN)
                    .map(fate -> String.valueOf(fate.point.state()))
                    .distinct()
                    .toList();
            worst = new Fate(
                    worst.point,
                    Item.Standing.LAPSED,
                    best.decision,
                    "It does not cover all that shows on " + Inputs.some(states) + ".");
        }
        return new Item(
                matter.id(),
                matter.kind(),
                matter.points().get(0).about(),
                matter.message(),
                matter.signs().stream().anyMatch(Items.Sign::blocking),
                matter.states(),
                matter.signs().stream()
                        .flatMap(sign -> sign.findings().stream())
                        .distinct()
                        .toList(),
                worst.standing,
                worst.decision,
                worst.lapse);
    }

    /** The latest decision on a point counts. */
    Fate of(Point now) {
        Fate fate = new Fate(now, Item.Standing.OPEN, null, null);
        Fate replaced = fate;
        for (Decision decision : decisions) {
            for (Point then : decision.on()) {
                if (then.is(now)) {
                    String lapse = lapse(decision, then, now);
                    fate = new Fate(
                            now, lapse == null ? standing(decision.choice()) : Item.Standing.LAPSED, decision, lapse);
                } else if (then.hasTopicOf(now) && isGone(then)) {
                    replaced = new Fate(now, Item.Standing.LAPSED, decision, "The difference has changed.");
                }
            }
        }
        return fate.decision == null ? replaced : fate;
    }

    /** Whether the run no longer has what was decided on. */
    boolean isGone(Point then) {
        return present.stream().noneMatch(then::is);
    }

    private static Item.Standing standing(Choice choice) {
        return switch (choice) {
            case ACCEPT -> Item.Standing.ACCEPTED;
            case REJECT -> Item.Standing.REJECTED;
            case BASELINE_WRONG -> Item.Standing.BASELINE_WRONG;
        };
    }

    private @Nullable String lapse(Decision decision, Point then, Point now) {
        if (decision.expires() != null && LocalDate.parse(decision.expires()).isBefore(Signature.today())) {
            return "It expired on " + decision.expires() + ".";
        } else if (!then.facts().equals(now.facts())) {
            return "The iOS facts behind it have changed.";
        } else if (!now.approves()) {
            return Objects.equals(then.baseline(), now.baseline()) ? null : "The baseline has changed.";
        }
        boolean same = then.difference().equals(now.difference());
        if (decision.choice() != Choice.ACCEPT) {
            return same ? null : "The picture has changed.";
        }
        boolean matched = now.baseline() != null && now.baseline().equals(then.baseline());
        if (!(ofCommit && matched) && !isApproved(then)) {
            return "The baseline that it wrote has been changed or removed.";
        }
        return same || matched ? null : "The picture has changed.";
    }

    /** Whether the baselines that an approval names are those in today's folder. */
    boolean isApproved(Point approval) {
        return Point.hash(baselines.of(String.valueOf(approval.state()))).equals(approval.baseline());
    }
}

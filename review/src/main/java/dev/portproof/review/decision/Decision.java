package dev.portproof.review.decision;

import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One entry of the decisions file.
 *
 * @param item the id that the item had
 * @param summary what the item said, for whoever reads the file
 * @param at when it was made, as an ISO instant
 * @param expires the last day on which it holds, as an ISO date in UTC
 */
public record Decision(
        String item,
        String summary,
        Choice choice,
        String by,
        String reason,
        String at,
        @Nullable String expires,
        List<Point> on) {

    Decision on(List<Point> others) {
        return new Decision(item, summary, choice, by, reason, at, expires, others);
    }

    Decision without(Predicate<Point> gone) {
        return on(on.stream().filter(gone.negate()).toList());
    }
}

package dev.portproof.verify;

import dev.portproof.core.Json;
import dev.portproof.facts.Action;
import dev.portproof.facts.Condition;
import dev.portproof.facts.Facts;
import dev.portproof.journeys.History;
import dev.portproof.journeys.Step;
import dev.portproof.journeys.Visit;
import dev.portproof.journeys.Wording;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Says whether what a fact takes for granted was shown to hold at the end of a visit. */
record Premises(Facts facts, Visit visit) {

    /** Why the last step's action need not have done its work. */
    Optional<Doubt> aboutAction(Action action, List<Condition> more) {
        if (!action.confidence().sure()) {
            return Optional.of(Doubt.UNSURE_FACT);
        }
        if (action.gesture() != Action.Gesture.TAP) {
            return Optional.of(new Doubt(
                    "iOS offers " + Wording.of(action) + " through a gesture (" + Json.word(action.gesture())
                            + "), which did not get there.",
                    "Offer it through the same gesture, or as a control with that label."));
        }
        return Stream.concat(action.preconditions().stream(), more.stream())
                .filter(condition -> !holds(condition))
                .findFirst()
                .map(Premises::unmet)
                .or(() -> new Walls(facts, visit).refusal(more));
    }

    static Doubt unmet(Condition condition) {
        return new Doubt(
                "It comes about only when " + phrase(condition) + ", and that was not shown to hold.",
                "Make that hold in portproof.yaml, by fixtures under `backend:`, values under `fields:` or `setup:` steps, or give its address under `routes:`.");
    }

    static String phrase(Condition condition) {
        return condition.phrase(code -> "`" + code + "`", words -> words);
    }

    boolean holds(Condition condition) {
        return history().holds(condition);
    }

    Optional<Action> action(Step step) {
        return history().action(step);
    }

    History history() {
        return new History(facts, visit);
    }
}

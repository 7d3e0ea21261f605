package dev.portproof.verify;

import dev.portproof.core.Json;
import dev.portproof.facts.Action;
import dev.portproof.facts.Condition;
import dev.portproof.facts.Effect;
import dev.portproof.facts.Facts;
import dev.portproof.facts.Field;
import dev.portproof.journeys.Step;
import dev.portproof.journeys.Taken;
import dev.portproof.journeys.Visit;
import dev.portproof.journeys.Wording;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Says whether what a fact takes for granted was shown to hold at the end of a visit. */
record Premises(Facts facts, Visit visit) {
    private static final Pattern NOT_EMPTY =
            Pattern.compile("!\\(?[\\w.]+\\.isEmpty\\)?|[\\w.]+\\.count\\s*(>\\s*0|>=\\s*1)");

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
        if (Boolean.TRUE.equals(condition.atLaunch())) {
            return untouched(condition);
        }
        return NOT_EMPTY.matcher(condition.expression().strip()).matches() && filled(condition);
    }

    /** Whether nothing that was done before the last step can have changed it. */
    boolean untouched(Condition condition) {
        boolean typed = visit.steps().stream()
                .flatMap(this::typedInto)
                .anyMatch(field -> field.variable() == null || condition.reads().contains(field.variable()));
        return !typed && effectsOn(condition).isEmpty();
    }

    /** Whether a sure action added to what it reads, and nothing else changed that. */
    boolean filled(Condition condition) {
        List<Effect> effects = effectsOn(condition);
        return !effects.isEmpty()
                && effects.stream().allMatch(effect -> effect.kind() == Effect.Kind.ADD)
                && earlier().stream()
                        .allMatch(taken -> action(taken.step())
                                .filter(action -> !Collections.disjoint(action.effects(), effects))
                                .map(action -> !taken.guessed()
                                        && action.confidence().sure()
                                        && action.preconditions().stream()
                                                .allMatch(needed -> Boolean.TRUE.equals(needed.atLaunch())))
                                .orElse(true));
    }

    private List<Effect> effectsOn(Condition condition) {
        return earlier().stream()
                .flatMap(taken -> action(taken.step()).stream())
                .flatMap(action -> action.effects().stream())
                .filter(effect -> effect.target() != null && condition.reads().contains(effect.target()))
                .toList();
    }

    private List<Taken> earlier() {
        return visit.taken().subList(0, visit.taken().size() - 1);
    }

    private Stream<Field> typedInto(Step step) {
        if (step instanceof Step.Fill fill) {
            return facts.screen(fill.screen()).stream().flatMap(screen -> screen.fields().stream());
        }
        return step instanceof Step.Enter enter
                ? facts.screen(enter.screen()).stream()
                        .map(screen -> screen.fields().get(enter.field()))
                : Stream.empty();
    }

    Optional<Action> action(Step step) {
        return step instanceof Step.Act act
                ? facts.screen(act.screen()).flatMap(screen -> screen.action(act.action()))
                : Optional.empty();
    }
}

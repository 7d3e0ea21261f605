package dev.portproof.journeys;

import dev.portproof.facts.Action;
import dev.portproof.facts.Condition;
import dev.portproof.facts.Effect;
import dev.portproof.facts.Facts;
import dev.portproof.facts.Field;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says from the steps before a visit's last whether a condition was shown to hold, or not to hold, when that was taken. */
public record History(Facts facts, Visit visit) {
    private static final Pattern NOT_EMPTY =
            Pattern.compile("!\\(?[\\w.]+\\.isEmpty\\)?|[\\w.]+\\.count\\s*(>\\s*0|>=\\s*1)");

    public boolean holds(Condition condition) {
        if (Boolean.TRUE.equals(condition.atLaunch())) {
            return untouched(condition);
        }
        return NOT_EMPTY.matcher(condition.expression().strip()).matches() && filled(condition);
    }

    public boolean fails(Condition condition) {
        return Boolean.FALSE.equals(condition.atLaunch()) && untouched(condition);
    }

    /** Whether nothing that was done can have changed it. */
    public boolean untouched(Condition condition) {
        boolean typed = visit.steps().stream()
                .flatMap(this::typedInto)
                .anyMatch(field -> field.variable() == null || condition.reads().contains(field.variable()));
        return !typed && effectsOn(condition).isEmpty() && isWhollyKnown();
    }

    /** Whether a sure action added to what it reads, and nothing else changed that. */
    public boolean filled(Condition condition) {
        List<Effect> effects = effectsOn(condition);
        return isWhollyKnown()
                && !effects.isEmpty()
                && earlier().stream()
                        .allMatch(taken -> action(taken.step())
                                .filter(action -> !Collections.disjoint(action.effects(), effects))
                                .map(action -> !taken.guessed()
                                        && action.confidence().sure()
                                        && adds(action, condition)
                                        && wasAllowed(action, taken))
                                .orElse(true));
    }

    /** An action may also change an item that is there already. */
    private static boolean adds(Action action, Condition condition) {
        Set<Effect.Kind> kinds = action.effects().stream()
                .filter(effect -> touches(effect, condition))
                .map(Effect::kind)
                .collect(Collectors.toSet());
        return kinds.contains(Effect.Kind.ADD) && !kinds.contains(Effect.Kind.REMOVE);
    }

    /** What the data decides, such as whether an item is in stock, holds where the port offers the control. */
    private boolean wasAllowed(Action action, Taken taken) {
        List<String> typed = facts.screens().stream()
                .flatMap(screen -> screen.fields().stream())
                .map(field -> String.valueOf(field.variable()))
                .toList();
        return action.preconditions().stream()
                .allMatch(needed -> Boolean.TRUE.equals(needed.atLaunch())
                        || (needed.atLaunch() == null
                                && taken.touched() != null
                                && Collections.disjoint(needed.reads(), typed)));
    }

    private boolean isWhollyKnown() {
        return earlier().stream()
                .map(Taken::step)
                .noneMatch(step ->
                        step instanceof Step.Scripted || step instanceof Step.Stop || step instanceof Step.Twice);
    }

    private List<Effect> effectsOn(Condition condition) {
        return earlier().stream()
                .flatMap(taken -> action(taken.step()).stream())
                .flatMap(action -> action.effects().stream())
                .filter(effect -> touches(effect, condition))
                .toList();
    }

    private static boolean touches(Effect effect, Condition condition) {
        return effect.target() != null && condition.reads().contains(effect.target());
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

    public Optional<Action> action(Step step) {
        return step instanceof Step.Act act
                ? facts.screen(act.screen()).flatMap(screen -> screen.action(act.action()))
                : Optional.empty();
    }
}

package dev.portproof.context;

import static dev.portproof.context.Markdown.code;

import dev.portproof.core.Json;
import dev.portproof.facts.Action;
import dev.portproof.facts.Condition;
import dev.portproof.facts.Edge;
import dev.portproof.facts.Effect;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How the pages word conditions, controls, effects and ways. Each phrase is Markdown. */
final class Phrases {
    private Phrases() {}

    static String condition(Condition condition) {
        return code(condition.expression())
                + (condition.atLaunch() == null ? "" : " (" + condition.atLaunch() + " at launch)");
    }

    static String when(List<Condition> conditions) {
        return conditions.isEmpty()
                ? ""
                : conditions.stream().map(Phrases::condition).collect(Collectors.joining(" and ", " when ", ""));
    }

    /** @param labels gives the label of the screen's action with an id */
    static String control(Action action, UnaryOperator<String> labels) {
        String gesture = switch (action.gesture()) {
            case TAP -> "";
            case SWIPE -> ", on a swipe";
            case LONG_PRESS -> ", on a long press";
            case SUBMIT -> ", on the return key";
        };
        return (action.label() == null ? "Unlabelled" : code(action.label())) + " " + Json.word(action.control())
                + gesture
                + (action.repeated() ? ", one for each item" : "")
                + (action.inside() == null ? "" : ", in the menu " + code(labels.apply(action.inside())))
                + (action.symbol() == null ? "" : ", SF Symbol " + code(action.symbol()))
                + (action.iconOnly() ? ", may be an icon alone" : "")
                + (action.identifier() == null ? "" : ", id " + code(action.identifier()));
    }

    /** Leaves out a bare "changes X" where another effect says how. */
    static Stream<String> effects(List<Effect> effects) {
        Predicate<Effect> bare = effect -> effect.kind() == Effect.Kind.SET && effect.value() == null;
        return effects.stream()
                .filter(effect -> !bare.test(effect)
                        || effects.stream()
                                .filter(other -> Objects.equals(other.target(), effect.target()))
                                .allMatch(bare))
                .map(Phrases::effect);
    }

    private static String effect(Effect effect) {
        String target = effect.target() == null ? "" : code(effect.target());
        String value = effect.value() == null ? "" : code(effect.value()) + " ";
        return switch (effect.kind()) {
            case SET -> value.isEmpty() ? "changes " + target : "sets " + target + " to " + value.strip();
            case ADD -> "adds " + value + "to " + target;
            case REMOVE -> "removes " + value + "from " + target;
            case REQUEST -> ("sends a request " + value + (target.isEmpty() ? "" : "to " + target)).strip();
            case DISMISS -> "closes this screen";
            case SELECT_TAB -> ("switches to the tab " + target).strip();
            case OPEN_EXTERNAL -> "hands over to the system" + (target.isEmpty() ? "" : ": " + target);
        };
    }

    static String arrival(Edge edge) {
        return switch (edge.kind()) {
            case ROOT -> "As the app's root";
            case TAB -> "As a tab";
            case PUSH -> "Pushed";
            case SHEET -> "As a sheet";
            case COVER -> "As a full-screen cover";
            case POPOVER -> "As a popover";
        };
    }

    static String destination(Edge edge) {
        String how = edge.kind() == Edge.Kind.PUSH
                ? "pushes " + code(edge.to())
                : "opens " + code(edge.to()) + " " + arrival(edge).toLowerCase(Locale.ROOT);
        return how + when(edge.conditions());
    }
}

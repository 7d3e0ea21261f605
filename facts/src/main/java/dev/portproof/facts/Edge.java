package dev.portproof.facts;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.portproof.core.Source;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One way to a screen. Two actions that lead to the same screen are two edges.
 *
 * @param from the screen on which the user triggers it; null for the app's root and its tabs
 * @param action the id of the action that takes it; null for roots and tabs, and where the app takes it by itself
 * @param label a tab's title
 * @param conditions what has to hold, beyond the action's preconditions, for this way to be taken
 */
public record Edge(
        @JsonInclude(JsonInclude.Include.ALWAYS) @Nullable String from,
        String to,
        Kind kind,
        @Nullable String action,
        @Nullable String label,
        List<Condition> conditions,
        Confidence confidence,
        Source source) {

    /** How the screen arrives. */
    public enum Kind {
        ROOT,
        TAB,
        PUSH,
        SHEET,
        COVER,
        POPOVER
    }
}

package dev.portproof.facts;

import org.jspecify.annotations.Nullable;

/**
 * What an action does besides opening a screen or an alert.
 *
 * @param target a variable as {@code Type.property}, a URL, or the screen of a tab
 * @param value the new value, where it is known
 */
public record Effect(
        Kind kind, @Nullable String target, @Nullable String value) {

    /** What sort of effect it is. */
    public enum Kind {
        SET,
        ADD,
        REMOVE,
        /** Sends a request. */
        REQUEST,
        /** Closes the screen, or goes back from it. */
        DISMISS,
        SELECT_TAB,
        /** Leaves the app, or hands over to a system sheet. */
        OPEN_EXTERNAL
    }
}

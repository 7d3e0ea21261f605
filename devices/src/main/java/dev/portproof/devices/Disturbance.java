package dev.portproof.devices;

import org.jspecify.annotations.Nullable;

/**
 * What is done to an app's data requests, to bring out its loading, error and empty states.
 *
 * @param path the one address to disturb, without its query; null for all
 */
public record Disturbance(Kind kind, @Nullable String path) {

    /** What is done to a request. */
    public enum Kind {
        /** It is never answered. */
        HOLD,
        FAIL,
        /** Every list in its JSON reply is emptied. */
        EMPTY,
        /** Long timers never fire, which holds an app that only pretends to load. */
        HOLD_TIMERS
    }
}

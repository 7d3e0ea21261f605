package dev.portproof.facts;

import dev.portproof.core.Source;

/**
 * A place that the app's data comes from.
 *
 * @param name a bundled file relative to the iOS folder, a URL, or a constant as {@code Type.property}
 */
public record DataSource(Kind kind, String name, Source source) {

    /** What sort of place it is. */
    public enum Kind {
        FILE,
        URL,
        CODE
    }
}

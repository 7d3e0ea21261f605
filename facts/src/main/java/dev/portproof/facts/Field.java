package dev.portproof.facts;

import dev.portproof.core.Source;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A place to type.
 *
 * @param label its placeholder or label
 * @param variable where the input goes, as {@code Type.property}
 */
public record Field(
        @Nullable String label,
        @Nullable String identifier,
        Kind kind,
        @Nullable String variable,
        List<String> states,
        boolean always,
        Confidence confidence,
        Source source)
        implements Content {

    /** What the field expects, from its control, keyboard and content type. */
    public enum Kind {
        TEXT,
        SEARCH,
        PASSWORD,
        EMAIL,
        PHONE,
        NUMBER,
        URL
    }
}

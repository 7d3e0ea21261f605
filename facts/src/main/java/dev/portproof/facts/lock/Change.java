package dev.portproof.facts.lock;

import com.fasterxml.jackson.databind.JsonNode;
import dev.portproof.core.Json;
import dev.portproof.core.Source;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One difference between the locked facts and today's.
 *
 * @param screen the screen that holds the fact, or null for a list of the whole app
 * @param list the name of its list, as in an edit
 * @param fact its id or its words; null where a list's order changed
 * @param field the field that changed, or null where the whole fact came or went
 * @param source today's line, or the locked one for a fact that is gone
 */
public record Change(
        Kind kind,
        @Nullable String screen,
        String list,
        @Nullable String fact,
        @Nullable String field,
        @Nullable JsonNode before,
        @Nullable JsonNode after,
        @Nullable Source source) {

    /** What happened to the fact. */
    public enum Kind {
        ADDED,
        REMOVED,
        CHANGED,
        REORDERED
    }

    /** The change in one line. */
    public String describe() {
        return Json.word(kind) + " " + (screen == null ? "" : screen + " ") + list + (fact == null ? "" : ": " + fact)
                + (field == null
                        ? ""
                        : ", " + field + " " + Objects.toString(before, "none") + " -> "
                                + Objects.toString(after, "none"));
    }

    /** No port is held to a question, and some depend on the machine, such as one about a file that git ignores. */
    boolean isDrift() {
        return !list.equals("questions");
    }
}

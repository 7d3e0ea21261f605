package dev.portproof.facts.lock;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.portproof.core.Source;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One correction from {@code facts.edits.yaml}.
 *
 * @param list the name of the list of facts that it works on
 * @param screen the screen that holds the list, or null for a list of the whole app
 * @param where the values by which it finds its fact
 * @param with the values that it sets
 * @param all whether it may match several facts
 * @param cited the line of the iOS project that backs it, or null where it gives a reason alone
 */
record Edit(
        Verb verb,
        String list,
        @Nullable String screen,
        ObjectNode where,
        ObjectNode with,
        boolean all,
        @Nullable Source cited,
        int line) {
    enum Verb {
        ADD,
        CHANGE,
        DROP,
        /** Drops a question, which it finds by a part of its message. */
        ANSWER
    }

    /** What it does, without where it is written and what it cites. */
    List<Object> effect() {
        ObjectNode values = with.deepCopy();
        values.findParents("source").forEach(fact -> ((ObjectNode) fact).remove("source"));
        return List.of(verb, list, String.valueOf(screen), where, values, all);
    }
}

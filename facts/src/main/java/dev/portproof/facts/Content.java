package dev.portproof.facts;

import dev.portproof.core.Source;
import java.util.List;

/** Something that a screen shows in some of its states. */
public interface Content {
    /** The ids of the states that can show it. An alert holds its own content, not that of the page beneath. */
    List<String> states();

    /** Whether those states always show it. False in a list that may be empty, a closed menu or under a condition. */
    boolean always();

    Confidence confidence();

    Source source();

    default boolean shownIn(State state) {
        return states().contains(state.id());
    }
}

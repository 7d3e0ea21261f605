package dev.portproof.facts.views;

import dev.portproof.core.Source;
import dev.portproof.facts.eval.Value;
import java.util.List;

/** Turns the values that an interface framework deals in into views. */
public interface Framework {
    /** Where the app starts. */
    record Start(View view, boolean sure, Source source) {}

    List<Start> starts();

    /** The view that a value describes; a closure is called for it. */
    View read(Value value);
}

package dev.portproof.facts.eval;

import dev.portproof.core.Source;
import dev.portproof.facts.code.Type;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An object or struct of one of the app's types. */
public final class Instance implements Value {
    public final Type type;
    public final Source source;
    final Map<String, Value> fields = new HashMap<>();

    /** While its initialiser runs, a write sets a starting value and changes no variable. */
    boolean initialising;

    /** Tells the state of two copies of one view apart; null until it is first needed. */
    @Nullable
    String mark;

    /** What it was made from. */
    public final Arguments arguments;

    Instance(Type type, Arguments arguments, Source source) {
        this.type = type;
        this.arguments = arguments;
        this.source = source;
    }
}

package dev.portproof.facts.pages;

import dev.portproof.core.Source;
import dev.portproof.facts.Edge;
import dev.portproof.facts.eval.Premise;
import dev.portproof.facts.views.Trait;
import org.jspecify.annotations.Nullable;

/**
 * A way to a page.
 *
 * @param when what has to hold, beyond what lets the control be used
 * @param trigger the trait that shows the page, where there is one
 */
record Link(
        Page to,
        Edge.Kind kind,
        Premise when,
        boolean sure,
        @Nullable Trait trigger,
        Source source) {
    Link where(Premise premise) {
        return new Link(to, kind, premise, sure, trigger, source);
    }

    Link unsure() {
        return new Link(to, kind, when, false, trigger, source);
    }
}

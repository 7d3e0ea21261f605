package dev.portproof.journeys;

import dev.portproof.core.Element;
import dev.portproof.devices.Disturbance;
import dev.portproof.facts.Action;
import dev.portproof.journeys.sight.Controls;

/** Names things of the walk for a person. */
public final class Wording {
    private Wording() {}

    public static String of(Action action) {
        if (Controls.isWorded(action)) {
            return "“" + action.label() + "”";
        }
        if (action.symbol() != null) {
            return "the " + action.symbol() + " icon";
        }
        return action.repeated() ? "a row of the list" : "the control of " + action.id();
    }

    public static String of(Disturbance disturbance) {
        String requests = disturbance.path() == null ? "every data request" : "the request for " + disturbance.path();
        return switch (disturbance.kind()) {
            case HOLD -> "Hold " + requests;
            case FAIL -> "Fail " + requests;
            case EMPTY -> "Empty the reply to " + requests;
            case HOLD_TIMERS -> "Hold the page's timers";
        };
    }

    public static String of(Element control) {
        return control.label() == null
                ? "an unnamed control"
                : "“" + control.label().strip() + "”";
    }
}

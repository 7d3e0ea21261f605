package dev.portproof.journeys;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.portproof.devices.Disturbance;
import org.jspecify.annotations.Nullable;

/** One thing that a user does. It names facts, not elements, so the same step runs on every platform. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "do")
@JsonSubTypes({
    @JsonSubTypes.Type(value = Step.Launch.class, name = "launch"),
    @JsonSubTypes.Type(value = Step.Tab.class, name = "tab"),
    @JsonSubTypes.Type(value = Step.Act.class, name = "act"),
    @JsonSubTypes.Type(value = Step.Fill.class, name = "fill"),
    @JsonSubTypes.Type(value = Step.Enter.class, name = "enter"),
    @JsonSubTypes.Type(value = Step.Return.class, name = "return"),
    @JsonSubTypes.Type(value = Step.Disturb.class, name = "disturb")
})
public sealed interface Step {

    /** Starts the app. */
    record Launch() implements Step {}

    /** Taps a tab. */
    record Tab(String label, String to) implements Step {}

    /**
     * Performs a locked action.
     *
     * @param choice which of the controls that may be meant, counting from 0
     * @param to the screen that it leads to, or null where it stays
     */
    record Act(
            String screen,
            String action,
            int choice,
            @Nullable String to) implements Step {
        public Act withChoice(int other) {
            return new Act(screen, action, other, to);
        }
    }

    /** Gives each empty field of a form a value of its kind. */
    record Fill(String screen) implements Step {}

    /** Types into one field, counting the screen's locked fields from 0, and presses the return key. */
    record Enter(String screen, int field, String text) implements Step {}

    /** Goes back, or over to another tab, until the screen shows. What the app holds in memory is kept. */
    record Return(String to) implements Step {}

    /** Disturbs the data requests of the later steps, to bring out a state. */
    record Disturb(Disturbance disturbance, String state) implements Step {}
}

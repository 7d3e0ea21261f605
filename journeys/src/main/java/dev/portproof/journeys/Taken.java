package dev.portproof.journeys;

import dev.portproof.devices.Request;
import dev.portproof.journeys.sight.Sighting;
import java.util.List;

/**
 * What came of one step.
 *
 * @param words what was done, or what stood in the way, for a person to read
 * @param choices how many controls could have been meant
 * @param guessed whether the control was picked by its looks alone
 * @param errors the exceptions that nothing caught
 */
public record Taken(
        Step step,
        Outcome outcome,
        String words,
        int choices,
        boolean guessed,
        Sighting sighting,
        List<Request> requests,
        List<String> errors) {

    /** Whether the step could be done. */
    public enum Outcome {
        DONE,
        /** Its control is not on the screen. */
        ABSENT,
        DISABLED,
        /** The page hung or crashed. */
        TROUBLE,
        /** The app could not be started. */
        NO_APP
    }

    /** Whether it was done, and led where it should. */
    public boolean succeeded() {
        boolean travels = step instanceof Step.Tab
                || step instanceof Step.Return
                || (step instanceof Step.Act act && act.to() != null);
        return outcome == Outcome.DONE && (!travels || sighting.arrived());
    }
}

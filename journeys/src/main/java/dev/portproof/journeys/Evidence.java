package dev.portproof.journeys;

import dev.portproof.devices.Device;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Everything that a walk observed. Checks read this, and never a live app.
 *
 * @param day when, as an ISO date
 */
public record Evidence(int format, Device.Renderer renderer, String day, List<Visit> visits) {
    public static final int FORMAT = 1;
    /** Where it is stored, relative to the run's folder. */
    public static final String FILE = "evidence/visits.json";

    /** The visits that are evidence of the state, in the order in which they were planned. */
    public Stream<Visit> showing(String state) {
        return visits.stream().filter(visit -> visit.shown().contains(state));
    }

    /** The visits that ended on the screen, with its data left alone. */
    public Stream<Visit> reaching(String screen) {
        return visits.stream()
                .filter(visit ->
                        visit.disturbance().isEmpty() && visit.reached().equals(Optional.of(screen)));
    }
}

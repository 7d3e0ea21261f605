package dev.portproof.verify.score;

import dev.portproof.core.Insets;
import dev.portproof.devices.mobile.HandsetDriver;
import dev.portproof.devices.mobile.Look;
import dev.portproof.journeys.capture.Matrix;
import dev.portproof.vrt.Shot;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What one cell showed, ready to be scored.
 *
 * @param cell null for a bare screenshot
 * @param covered what the system's bars cover, where the pictures do not show them
 */
record Take(
        String id,
        Matrix.@Nullable Cell cell,
        Insets covered,
        HandsetDriver.@Nullable Timing timing,
        List<Frame> frames) {
    /** One state. */
    record Frame(String state, Shot shot, @Nullable Effort effort) {}

    /** The id of the cell that differs from this one only in having the usual text size, where this one's is larger. */
    Optional<String> usualId() {
        return Optional.ofNullable(cell)
                .filter(own -> Phones.textScale(own.look()) > 1)
                .map(own -> new Matrix.Cell(
                                own.device(),
                                new Look(
                                        own.look().dark(),
                                        Look.USUAL_SIZE,
                                        own.look().landscape()),
                                own.scenario())
                        .id());
    }
}

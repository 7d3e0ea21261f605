package dev.portproof.verify;

import dev.portproof.core.Finding;
import dev.portproof.core.Verdict;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of one run, as written to {@code result.json}. Its paths are relative to that file.
 *
 * @param blocked why evidence could not be obtained, where that happened
 */
public record Result(
        int format,
        Verdict verdict,
        Run run,
        @Nullable Obstacle blocked,
        List<Coverage> coverage,
        List<Reach.Done> actions,
        List<Reach.Link> navigation,
        List<JourneyResult> journeys,
        List<Finding> findings) {

    public static final int FORMAT = 1;

    /**
     * What was compared, and with what.
     *
     * @param target the Xcode target; null for a bare folder of sources
     * @param locale the language of the texts
     * @param lock the hash of the lock that the port was held to; null where none was used
     * @param browser its name and version; null where none started
     * @param device the size and scale of the page, in words
     * @param questions how many things in the iOS source were not understood
     * @param walked false where journeys were run alone
     * @param screen the one screen that was checked; null where all were
     */
    public record Run(
            String app,
            String ios,
            @Nullable String target,
            String locale,
            @Nullable String lock,
            String web,
            @Nullable String browser,
            String device,
            int questions,
            boolean walked,
            @Nullable String screen) {}

    /** Why a run is {@code BLOCKED}. */
    public record Obstacle(String message, String remedy) {}
}

package dev.portproof.core;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a screen showed at one moment.
 *
 * @param elements in reading order
 * @param picture its PNG file, relative to the run's folder; null where none was taken
 */
public record Snapshot(
        Viewport viewport, List<Element> elements, @Nullable String picture) {

    /** What there is to see before an app has started. */
    public static Snapshot empty(Viewport viewport) {
        return new Snapshot(viewport, List.of(), null);
    }

    public Snapshot withPicture(String file) {
        return new Snapshot(viewport, elements, file);
    }
}

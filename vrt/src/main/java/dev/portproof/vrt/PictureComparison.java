package dev.portproof.vrt;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What came of comparing two pictures. */
public sealed interface PictureComparison {
    /**
     * The pictures were compared.
     *
     * @param changedRatio the share of the pixels that changed, with anti-aliasing forgiven; for triage only
     * @param ssim their structural similarity, 1 for equal pictures; for triage only
     * @param regions where they differ, most changed pixels first
     * @param diff the diff picture, or null where they do not differ
     * @param notes what was forgiven before comparing, as sentences
     */
    record Compared(
            double changedRatio,
            double ssim,
            List<Region> regions,
            @Nullable Path diff,
            List<String> notes) implements PictureComparison {
        /** Whether a person could see a difference, however few pixels it takes. */
        public boolean differs() {
            return !regions.isEmpty();
        }
    }

    /** The sizes differ, so nothing was compared: stretching one picture would invent differences and hide others. */
    record DifferentDevices(PictureSize expected, PictureSize actual) implements PictureComparison {
        public String message() {
            return "The pictures come from different devices: expected " + expected + " pixels, got " + actual + ".";
        }
    }
}

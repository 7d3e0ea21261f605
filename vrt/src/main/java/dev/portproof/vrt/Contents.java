package dev.portproof.vrt;

import dev.portproof.core.Bounds;
import java.nio.file.Path;
import java.util.List;
import org.opencv.core.Mat;

/** Tells what kind of thing a picture shows. It may be called from several threads. */
public final class Contents {
    /** A picture and where it lies on the screen. */
    public record Piece(Path picture, Bounds bounds) {}

    private Contents() {}

    /**
     * Whether the picture is an icon: a flat glyph in one or two inks on a clear or plain ground, or a plain fill, a
     * gradient or nothing at all. A photo or a many-coloured illustration is not.
     */
    public static boolean isGlyph(Path picture) {
        try (Scratch scratch = new Scratch()) {
            return Glyph.is(AssetFile.read(picture, Glyph.SIDE, scratch), scratch);
        }
    }

    /**
     * Whether the picture shows rendered interface, as a screenshot or a crop of one does. A photo, an illustration, a
     * logo or an icon does not.
     */
    public static boolean showsInterface(Path picture) {
        try (Scratch scratch = new Scratch()) {
            return Interface.isShown(AssetFile.read(picture, Interface.SIDE, scratch), scratch);
        }
    }

    /** The same for pieces laid at their bounds, as when a screenshot was cut into strips or tiles. */
    public static boolean showsInterface(List<Piece> pieces) {
        List<Piece> seen = pieces.stream()
                .filter(piece -> piece.bounds().width() > 0 && piece.bounds().height() > 0)
                .toList();
        try (Scratch scratch = new Scratch()) {
            return !seen.isEmpty() && Interface.isShown(Mosaic.of(seen, scratch), scratch);
        }
    }

    /**
     * Those boxes of texts on a screenshot in which no legible ink is drawn. A box that lies mostly off the screenshot
     * cannot be judged, and is left out.
     *
     * @param scale pixels per point
     */
    public static List<Bounds> inkless(Path screenshot, int scale, List<Bounds> boxes) {
        if (boxes.isEmpty()) {
            return List.of();
        }
        try (Scratch scratch = new Scratch()) {
            Mat colour = PictureFile.read(screenshot, scratch);
            return boxes.stream()
                    .filter(box -> Ink.isAbsent(colour, scale, box))
                    .toList();
        }
    }
}

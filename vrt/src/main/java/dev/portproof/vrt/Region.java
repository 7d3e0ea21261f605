package dev.portproof.vrt;

import com.fasterxml.jackson.annotation.JsonIgnore;
import org.jspecify.annotations.Nullable;

/**
 * One difference, with a tight box around it in the expected picture's pixels.
 *
 * @param message what differs, as a sentence
 * @param actual where it is in the actual picture, in that picture's pixels
 * @param text the words that the expected picture has there
 * @param element the element of the actual picture's list that lies there, in words
 */
public record Region(
        int x,
        int y,
        int width,
        int height,
        Kind kind,
        String message,
        Box actual,
        @Nullable String text,
        @Nullable String element) {

    /** What sort of difference it is. An earlier constant ranks higher. */
    public enum Kind {
        MISSING,
        EXTRA,
        REWORDED,
        REORDERED,
        /** It looks different in a way that none of the other kinds names. */
        CHANGED,
        RECOLOURED,
        RESIZED,
        MOVED,
        /** Lettering that is drawn differently, and whose words could not be read. */
        UNREAD
    }

    static Region of(Kind kind, Box expected, Box actual, String message) {
        return new Region(
                expected.x(), expected.y(), expected.width(), expected.height(), kind, message, actual, null, null);
    }

    @JsonIgnore
    public Box box() {
        return new Box(x, y, width, height);
    }

    Region at(Box expected, Box other) {
        return new Region(
                expected.x(), expected.y(), expected.width(), expected.height(), kind, message, other, text, element);
    }

    Region about(@Nullable String words, @Nullable String named) {
        return new Region(x, y, width, height, kind, message, actual, words, named);
    }
}

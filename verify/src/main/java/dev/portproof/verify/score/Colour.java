package dev.portproof.verify.score;

import dev.portproof.vrt.Survey.Mark;
import java.util.Optional;
import java.util.stream.IntStream;

/** Arithmetic on colours written as {@code 0xRRGGBB}. */
final class Colour {
    private Colour() {}

    /** WCAG 2's contrast ratio, from 1 to 21. */
    static double contrast(int one, int other) {
        return (Math.max(luminance(one), luminance(other)) + 0.05)
                / (Math.min(luminance(one), luminance(other)) + 0.05);
    }

    static double contrast(Mark mark) {
        return contrast(mark.colour(), mark.ground());
    }

    private static double luminance(int colour) {
        return 0.2126 * light(colour >> 16) + 0.7152 * light(colour >> 8 & 255) + 0.0722 * light(colour & 255);
    }

    private static double light(int level) {
        double share = level / 255.0;
        return share <= 0.04045 ? share / 12.92 : Math.pow((share + 0.055) / 1.055, 2.4);
    }

    /** The largest difference in any channel. */
    static int apart(int one, int other) {
        return IntStream.of(0, 8, 16)
                .map(shift -> Math.abs((one >> shift & 255) - (other >> shift & 255)))
                .max()
                .orElseThrow();
    }

    /** In degrees; nothing for a grey or a pale tint. */
    static Optional<Double> hue(int colour) {
        float[] hsb = java.awt.Color.RGBtoHSB(colour >> 16, colour >> 8 & 255, colour & 255, null);
        return hsb[1] * hsb[2] < 0.25 ? Optional.empty() : Optional.of(360.0 * hsb[0]);
    }

    static String name(int colour) {
        return "#%06X".formatted(colour);
    }
}

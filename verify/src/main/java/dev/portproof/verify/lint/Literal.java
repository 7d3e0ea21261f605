package dev.portproof.verify.lint;

import dev.portproof.core.Source;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A colour, a font size or a spacing that is spelled out in a source.
 *
 * @param value a colour's red, green, blue and alpha from 0 to 255, or one length in points; empty where it is not known
 * @param token how code refers to it, where this is the definition of a token
 * @param dark whether it is for dark mode
 */
record Literal(
        Sort sort,
        String text,
        List<Double> value,
        Source source,
        @Nullable String token,
        boolean dark) {
    /** What it measures. */
    enum Sort {
        COLOUR,
        FONT_SIZE,
        SPACING
    }

    Literal named(String name) {
        return new Literal(sort, text, value, source, name, dark);
    }

    /** For colours, with the channels weighted roughly as the eye does. */
    double distanceTo(Literal other) {
        double[] weights = sort == Sort.COLOUR ? new double[] {0.3, 0.45, 0.25, 0.5} : new double[] {1};
        return Math.sqrt(IntStream.range(0, weights.length)
                .mapToDouble(i -> weights[i] * Math.pow(value.get(i) - other.value.get(i), 2))
                .sum());
    }

    String shown() {
        if (sort != Sort.COLOUR) {
            return number(value.get(0));
        }
        String hex = value.stream()
                .map(channel -> "%02X".formatted(Math.round(channel)))
                .collect(Collectors.joining());
        return "#" + (hex.endsWith("FF") ? hex.substring(0, 6) : hex);
    }

    static String number(double value) {
        return BigDecimal.valueOf(Math.round(value * 100), 2)
                .stripTrailingZeros()
                .toPlainString();
    }
}

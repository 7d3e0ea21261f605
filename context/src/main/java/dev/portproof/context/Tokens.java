package dev.portproof.context;

import dev.portproof.facts.Asset;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The app's named colours and the system's colours and text styles, as CSS custom properties. */
final class Tokens {
    private static final Pattern COLOUR = Pattern.compile("#\\p{XDigit}{6}(\\p{XDigit}{2})?");

    private Tokens() {}

    static String css(List<Asset> assets) {
        FileNames names = new FileNames();
        StringBuilder light = new StringBuilder();
        StringBuilder dark = new StringBuilder();
        for (Asset asset : assets) {
            Optional<String> darkColour = colour(asset, true);
            colour(asset, false).or(() -> darkColour).ifPresent(lightColour -> {
                String property = "--color-" + names.claim(words(asset.name()));
                light.append("  " + property + ": " + lightColour + ";\n");
                darkColour.ifPresent(value -> dark.append("    " + property + ": " + value + ";\n"));
            });
        }
        return Resources.text("tokens.css").formatted(light, dark);
    }

    private static Optional<String> colour(Asset asset, boolean dark) {
        return asset.variants().stream()
                .filter(variant -> variant.dark() == dark)
                .flatMap(variant -> Stream.ofNullable(variant.color()))
                .filter(COLOUR.asMatchPredicate())
                .findFirst();
    }

    /** {@code Brand/AccentColor} as {@code brand-accent-color}: letters, digits and hyphens alone. */
    private static String words(String name) {
        return name.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})|[^\\p{L}\\p{M}\\p{N}]+", "-")
                .replaceAll("^-|-$", "")
                .toLowerCase(Locale.ROOT);
    }
}

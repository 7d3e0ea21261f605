package dev.portproof.context;

import dev.portproof.core.AtomicFiles;
import dev.portproof.core.Json;
import dev.portproof.core.Problem;
import dev.portproof.facts.Asset;
import dev.portproof.facts.Template;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The catalog's images as a browser can use them, in {@code assets/}, and where each came from. */
record WebAssets(List<Origin> origins) {
    private static final Set<String> WEB_FORMATS = Set.of("png", "jpg", "jpeg", "gif", "webp", "avif", "svg");
    private static final int FORMAT = 1;

    /**
     * One file of the catalog.
     *
     * @param origin relative to the iOS folder
     * @param file its copy, relative to the briefs, or null
     * @param notConverted why there is no copy, or null
     */
    record Origin(
            String name,
            boolean dark,
            @Nullable Integer scale,
            String origin,
            @Nullable String file,
            @Nullable String notConverted) {}

    static WebAssets copy(List<Asset> assets, Path ios, Path out) {
        record Document(int format, List<Origin> assets) {}
        WebAssets planned = of(assets, ios);
        for (Origin origin : planned.origins) {
            if (origin.file() != null) {
                AtomicFiles.write(out.resolve(origin.file()), read(ios.resolve(origin.origin())));
            }
        }
        AtomicFiles.write(out.resolve("assets/origins.json"), Json.text(new Document(FORMAT, planned.origins)));
        return planned;
    }

    /** Names the copies without making them. */
    static WebAssets of(List<Asset> assets, Path ios) {
        FileNames names = new FileNames();
        List<Origin> origins = new ArrayList<>();
        for (Asset asset : assets) {
            for (Asset.Variant variant : asset.variants()) {
                String origin = variant.file();
                if (origin != null) {
                    String extension =
                            origin.substring(origin.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
                    String obstacle = obstacle(asset, extension, ios, origin);
                    String file = null;
                    if (obstacle == null) {
                        file = "assets/" + names.claim(name(asset, variant)) + "." + extension;
                    }
                    origins.add(new Origin(asset.name(), variant.dark(), variant.scale(), origin, file, obstacle));
                }
            }
        }
        return new WebAssets(origins);
    }

    /** The files that a picture's name can stand for. A name that is all data could be any, and gives none. */
    static List<Origin> named(String name, List<Origin> origins) {
        if (Template.hasPlaceholder(name) && !Template.hasWords(name)) {
            return List.of();
        }
        Predicate<String> fits = Pattern.compile(
                        Template.fixedParts(name).stream().map(Pattern::quote).collect(Collectors.joining(".*")))
                .asMatchPredicate();
        return origins.stream().filter(origin -> fits.test(origin.name())).toList();
    }

    /** Of each image's scales, the largest that a browser can use, for light and for dark. */
    static List<Origin> sharpest(List<Origin> origins) {
        Comparator<Origin> better = Comparator.comparing((Origin origin) -> origin.file() != null)
                .thenComparing(origin -> Objects.requireNonNullElse(origin.scale(), 1));
        return List.copyOf(origins.stream()
                .collect(Collectors.toMap(
                        origin -> List.of(origin.name(), origin.dark()),
                        origin -> origin,
                        BinaryOperator.maxBy(better),
                        LinkedHashMap::new))
                .values());
    }

    private static String name(Asset asset, Asset.Variant variant) {
        return asset.name().replaceAll("[\\s#%]+", "-")
                + (variant.dark() ? "-dark" : "")
                + (variant.scale() == null || variant.scale() == 1 ? "" : "@" + variant.scale() + "x");
    }

    private static @Nullable String obstacle(Asset asset, String extension, Path ios, String origin) {
        if (asset.kind() == Asset.Kind.SYMBOL) {
            return "A custom symbol's file is a template sheet, from which the glyph has to be cut out.";
        }
        if (!WEB_FORMATS.contains(extension)) {
            return "Browsers do not show this format as an image.";
        }
        try {
            return ios.resolve(origin).toRealPath().startsWith(ios.toRealPath())
                    ? null
                    : "The file lies outside the iOS folder.";
        } catch (IOException e) {
            return "The catalog names a file that is not there.";
        }
    }

    private static byte[] read(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw new Problem.BadInput("Cannot read " + file + ": " + e, "Make the catalog's files readable.", e);
        }
    }
}

package dev.portproof.vrt;

import dev.portproof.core.Problem;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Pictures that an app owns: PNG, JPEG, WebP, GIF, BMP, SVG or PDF files. They are read when first needed. It may be
 * called from several threads.
 */
public final class Gallery {
    /** So many of the overlays that are closest at a glance are compared in detail. Many icons tie at a glance. */
    private static final int CANDIDATES = 200;
    /** So many of those are fitted. */
    private static final int FINALISTS = 12;
    /** A mean squared difference at a glance that no copy reaches. */
    private static final double FAR = 1500;

    /** An unreadable file has no views. */
    private record Asset(Path file, List<Thumbnail> views) {}

    private final List<Path> files;
    private @Nullable List<Asset> assets;

    public Gallery(List<Path> files) {
        this.files = List.copyOf(files);
    }

    /** The file of which the picture is a copy, by content. Of several files in layers, it is the lowest. */
    public Optional<Path> original(Path picture) {
        List<Target> targets = Thumbnail.of(picture).stream().map(Target::new).toList();
        List<Overlay> overlays = new ArrayList<>();
        for (Asset asset : assets()) {
            for (Target target : targets) {
                asset.views().forEach(view -> overlays.addAll(Overlay.guesses(asset.file(), view, target)));
            }
        }
        overlays.sort(Comparator.comparingDouble(Overlay::roughDistance));
        return overlays.stream()
                .takeWhile(overlay -> overlay.roughDistance() < FAR)
                .limit(CANDIDATES)
                .map(overlay -> Map.entry(overlay, overlay.fineDistance()))
                .sorted(Map.Entry.comparingByValue())
                .limit(FINALISTS)
                .map(Map.Entry::getKey)
                .filter(overlay -> overlay.fitted().strain() <= 1)
                .map(Overlay::file)
                .findFirst()
                .or(() -> Layers.lowest(targets.get(0), overlays));
    }

    /** Files that could not be decoded, such as a HEIC, a Git LFS pointer or a damaged file. */
    public List<Path> unreadable() {
        return assets().stream()
                .filter(asset -> asset.views().isEmpty())
                .map(Asset::file)
                .toList();
    }

    private synchronized List<Asset> assets() {
        if (assets == null) {
            assets = files.parallelStream().map(Gallery::read).toList();
        }
        return assets;
    }

    private static Asset read(Path file) {
        try {
            return new Asset(file, Thumbnail.of(file));
        } catch (Problem.BadInput e) {
            return new Asset(file, List.of());
        }
    }
}

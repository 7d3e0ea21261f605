package dev.portproof.verify;

import dev.portproof.core.Bounds;
import dev.portproof.core.Element;
import dev.portproof.core.Snapshot;
import dev.portproof.journeys.Evidence;
import dev.portproof.journeys.Visit;
import dev.portproof.vrt.Contents;
import dev.portproof.vrt.Gallery;
import dev.portproof.vrt.Pictures;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/**
 * What the pictures of a run show.
 *
 * @param baselines each covered state's picture against its baseline, where it has one
 * @param blank the covered states whose pictures show nothing
 * @param inkless the places of texts on which a screen's picture has no ink, by that picture
 * @param contents what the port's images and drawings hold, by the file of their content
 * @param mosaics the screens whose images show interface once they are laid together
 * @param unreadable the app's pictures that could not be decoded, and so not compared with
 */
record Looks(
        Map<String, Likenesses.Match> baselines,
        Set<String> blank,
        Map<String, List<Bounds>> inkless,
        Map<String, Holds> contents,
        Set<Snapshot> mosaics,
        List<Path> unreadable) {
    static final Looks NONE = new Looks(Map.of(), Set.of(), Map.of(), Map.of(), Set.of(), List.of());

    /** What an image holds. */
    enum Holds {
        /** A copy of one of the app's pictures, or of the mock backend's. */
        OWN,
        INTERFACE,
        /** An icon, a fill or a gradient. */
        GLYPH,
        OTHER
    }

    static Looks at(Evidence evidence, Path out, Likenesses likenesses, List<Path> ownPictures) {
        Map<String, Snapshot> pictured = new HashMap<>();
        for (Visit visit : evidence.visits()) {
            if (visit.after().picture() != null) {
                visit.shown().forEach(state -> pictured.putIfAbsent(state, visit.after()));
            }
        }
        Map<String, Likenesses.Match> matches = new ConcurrentHashMap<>();
        Map<String, List<Bounds>> inkless = new ConcurrentHashMap<>();
        Set<String> blank = ConcurrentHashMap.newKeySet();
        pictured.entrySet().parallelStream().forEach(shown -> {
            String picture = String.valueOf(shown.getValue().picture());
            likenesses.compare(shown.getKey(), evidence).ifPresent(match -> matches.put(shown.getKey(), match));
            List<Bounds> texts = shown.getValue()
                    .seen()
                    .filter(text -> text.role() == Element.Role.TEXT && text.visibility() == Element.Visibility.PAINTED)
                    .map(Element::bounds)
                    .toList();
            List<Bounds> bare = Contents.inkless(
                    out.resolve(picture), shown.getValue().viewport().scale(), texts);
            inkless.put(picture, bare);
            if (bare.size() == texts.size() && Pictures.isBlank(out.resolve(picture))) {
                blank.add(shown.getKey());
            }
        });
        Gallery gallery = new Gallery(ownPictures);
        List<Snapshot> ends = evidence.visits().stream().map(Visit::after).toList();
        Map<String, Holds> contents =
                ends.stream().flatMap(end -> end.contents().values().stream()).distinct().toList().parallelStream()
                        .collect(Collectors.toConcurrentMap(file -> file, file -> holds(out.resolve(file), gallery)));
        Set<Snapshot> mosaics =
                ends.stream()
                        .collect(Collectors.groupingBy(end -> pieces(end, contents, out)))
                        .entrySet()
                        .parallelStream()
                        .filter(alike -> alike.getKey().size() > 1 && Contents.showsInterface(alike.getKey()))
                        .flatMap(alike -> alike.getValue().stream())
                        .collect(Collectors.toSet());
        return new Looks(
                matches,
                blank,
                inkless,
                contents,
                mosaics,
                contents.containsValue(Holds.OTHER) ? gallery.unreadable() : List.of());
    }

    private static Holds holds(Path picture, Gallery gallery) {
        if (Contents.isGlyph(picture) && !Contents.showsInterface(picture)) {
            return Holds.GLYPH;
        }
        return gallery.original(picture).isPresent()
                ? Holds.OWN
                : Contents.showsInterface(picture) ? Holds.INTERFACE : Holds.OTHER;
    }

    /** The images that are not the app's own and touch another such, as the slices of one picture do. */
    private static List<Contents.Piece> pieces(Snapshot screen, Map<String, Holds> contents, Path out) {
        List<Contents.Piece> all = screen.contents().entrySet().stream()
                .filter(image -> contents.get(image.getValue()) != Holds.OWN)
                .map(image -> new Contents.Piece(
                        out.resolve(image.getValue()),
                        screen.elements().get(image.getKey()).bounds()))
                .toList();
        return all.stream()
                .filter(piece -> all.stream()
                        .anyMatch(
                                other -> !other.equals(piece) && other.bounds().touches(piece.bounds())))
                .toList();
    }

    /** Empty where its content could not be read, or is too small to matter. */
    Optional<Holds> holds(Snapshot screen, Element image) {
        return Optional.ofNullable(screen.contents().get(image.index())).map(contents::get);
    }

    boolean hasInk(Snapshot screen, Element text) {
        return !inkless.getOrDefault(String.valueOf(screen.picture()), List.of())
                .contains(text.bounds());
    }
}

package dev.portproof.verify;

import dev.portproof.core.Display;
import dev.portproof.core.Folders;
import dev.portproof.core.Problem;
import dev.portproof.core.Spelling;
import dev.portproof.core.Viewport;
import dev.portproof.facts.Facts;
import dev.portproof.facts.State;
import dev.portproof.vrt.Parallel;
import dev.portproof.vrt.PictureFolder;
import dev.portproof.vrt.Pictures;
import dev.portproof.vrt.Shot;
import dev.portproof.vrt.TextReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The iOS pictures that a team already has, each with the state that it was adopted for, or the reason why it was not. */
public record BaselineImport(int format, boolean written, List<Proposal> pictures, List<String> warnings) {
    /** In points. Anything smaller is a snapshot of one view. */
    private static final int SMALLEST_SCREEN = 320;

    /** One picture. It has either a state or a reason. */
    public record Proposal(
            String file,
            Baseline.Origin origin,
            Display display,
            @Nullable String state,
            @Nullable String reason,
            double score) {
        Proposal refused(String why) {
            return new Proposal(file, origin, display, null, why, score);
        }
    }

    /**
     * Proposes a state for each picture in these files and folders, and adopts them unless it is a dry run.
     *
     * @param state the state that all of them show; null to tell it from their texts
     */
    public static BaselineImport of(
            List<Path> sources, @Nullable String state, Facts facts, Path folder, boolean dryRun) {
        List<String> states = facts.screens().stream()
                .flatMap(screen -> screen.states().stream())
                .map(State::id)
                .toList();
        if (state != null && !states.contains(state)) {
            throw new Problem.BadInput(
                    "--state: " + state + " is not a state of the app.", Spelling.advice(state, states));
        }
        TextReader reader = TextReader.standard().forLocale(facts.app().locale());
        if (state == null && !reader.isInstalled()) {
            throw new Problem.Blocked(
                    "Proposing states needs Tesseract.", TextReader.REMEDY + " Or name the state with --state.");
        }
        List<Path> files = sources.stream()
                .flatMap(source -> (Files.isDirectory(source) ? PictureFolder.names(source, folder) : List.of(""))
                        .stream().map(source::resolve))
                .distinct()
                .toList();
        if (files.isEmpty()) {
            throw new Problem.BadInput(
                    "There is no picture in " + sources.get(0) + ".", "Name a folder of PNG or JPEG files.");
        }
        List<Proposal> proposals = new ArrayList<>(Parallel.map(files, file -> propose(file, state, facts, reader)));
        Map<String, Proposal> chosen = new HashMap<>();
        proposals.stream()
                .filter(one -> one.state != null)
                .sorted(Comparator.comparingDouble(one -> -one.score))
                .forEach(one -> chosen.putIfAbsent(target(one), one));
        proposals.replaceAll(one -> one.state == null || one.equals(chosen.get(target(one)))
                ? one
                : one.refused("It shows " + one.state + ", as does "
                        + Objects.requireNonNull(chosen.get(target(one))).file + ", which was taken."));
        Baselines store = new Baselines(folder);
        Map<String, Path> pictures = new HashMap<>();
        Map<String, String> owners = new HashMap<>();
        states.stream()
                .flatMap(id -> store.of(id).stream())
                .filter(Baseline::ios)
                .forEach(old -> {
                    pictures.put(old.file(), store.path(old));
                    owners.put(old.file(), old.state());
                });
        chosen.forEach((file, one) -> {
            pictures.put(file, Path.of(one.file));
            owners.put(file, String.valueOf(one.state));
        });
        List<String> warnings = pictures.keySet().stream()
                .collect(Collectors.groupingBy(
                        file -> Pictures.fingerprint(Objects.requireNonNull(pictures.get(file))),
                        Collectors.mapping(owners::get, Collectors.toSet())))
                .values()
                .stream()
                .filter(sharing -> sharing.size() > 1)
                .map(sharing -> sharing.stream().sorted().collect(Collectors.joining(" and "))
                        + " share one picture, so at most one of them is right.")
                .sorted()
                .toList();
        if (!dryRun && !chosen.isEmpty()) {
            chosen.forEach((file, one) -> adopt(one, file, store));
            store.save();
        }
        return new BaselineImport(1, !dryRun, proposals, warnings);
    }

    private static String target(Proposal one) {
        return Baseline.file(String.valueOf(one.state), true, one.display);
    }

    private static void adopt(Proposal one, String file, Baselines store) {
        Path source = Path.of(one.file);
        String from = source.subpath(Math.max(0, source.getNameCount() - 3), source.getNameCount())
                .toString();
        Baseline baseline = new Baseline(
                file,
                String.valueOf(one.state),
                one.origin,
                from,
                null,
                null,
                one.display.viewport(),
                one.display.appearance(),
                Baselines.now(),
                null,
                null);
        store.add(baseline, Folders.read(source), Shot.beside(source).snapshot());
    }

    private static Proposal propose(Path file, @Nullable String state, Facts facts, TextReader reader) {
        String path = file.toString();
        Path parent = file.getParent();
        String folder = parent == null ? "" : String.valueOf(parent.getFileName());
        // fastlane keeps one folder for each locale.
        boolean fastlane = folder.matches("[a-z]{2}-[A-Z][A-Za-z]{1,3}")
                || (folder.matches("[a-z]{2}") && path.contains("screenshots/"));
        Baseline.Origin origin = path.contains("__Snapshots__")
                ? Baseline.Origin.SWIFT_SNAPSHOT_TESTING
                : fastlane ? Baseline.Origin.FASTLANE : Baseline.Origin.SCREENSHOT;
        Viewport viewport = Pictures.viewport(file);
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        boolean dark = name.matches(".*(?<![a-z])dark(?![a-z]).*")
                || (!name.matches(".*(?<![a-z])light(?![a-z]).*") && Pictures.isDark(file));
        Proposal given = new Proposal(
                path,
                origin,
                new Display(viewport, dark ? Display.Appearance.DARK : Display.Appearance.LIGHT),
                state,
                null,
                0);
        if (Math.min(viewport.width(), viewport.height()) < SMALLEST_SCREEN) {
            return given.refused("It is smaller than a screen.");
        }
        if (state != null) {
            return given;
        }
        if (fastlane && (name.contains("_framed") || !facts.app().locale().startsWith(folder.substring(0, 2)))) {
            return given.refused(
                    name.contains("_framed") ? "It has a device frame." : "It is in another language than the facts.");
        }
        List<StateGuess> best = StateGuess.best(Pictures.texts(file, reader), name, facts);
        return best.size() == 1
                ? new Proposal(
                        path,
                        origin,
                        given.display,
                        best.get(0).state(),
                        null,
                        best.get(0).score())
                : given.refused((best.isEmpty()
                                ? "Its texts fit no state."
                                : "Its texts fit "
                                        + best.stream().map(StateGuess::state).collect(Collectors.joining(" and "))
                                        + " alike.")
                        + " Import it with --state.");
    }
}

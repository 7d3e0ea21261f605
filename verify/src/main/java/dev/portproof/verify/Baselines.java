package dev.portproof.verify;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.portproof.core.AtomicFiles;
import dev.portproof.core.Json;
import dev.portproof.core.Problem;
import dev.portproof.core.Verdict;
import dev.portproof.core.Viewport;
import dev.portproof.devices.Device;
import dev.portproof.devices.Request;
import dev.portproof.journeys.Evidence;
import dev.portproof.journeys.Step;
import dev.portproof.journeys.Visit;
import dev.portproof.vrt.PictureComparison;
import dev.portproof.vrt.Pictures;
import dev.portproof.vrt.Region;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The folder of approved pictures. Web pictures are {@code web/<state id>.webp}, and {@code manifest.json} says where
 * each came from, so that pictures of other origins, devices and appearances can stand beside them.
 */
public final class Baselines {
    private static final String WEB = "web";
    private static final String MANIFEST = "manifest.json";
    /** Another browser or system may change this share of the pixels, with this similarity, and count as the same. */
    private static final double NOISE = 0.001;

    private static final double ALIKE = 0.99;

    private final Path folder;
    private final Map<String, Entry> entries = new TreeMap<>();

    record Manifest(int format, @Nullable List<Entry> pictures) {}

    record Entry(
            String file,
            String state,
            String origin,
            String renderer,
            String system,
            Viewport viewport,
            String appearance,
            String approved,
            @Nullable List<Step> steps) {}

    /**
     * A picture against its baseline.
     *
     * @param difference what differs, in words; null where nothing does
     * @param caveat why a difference need not be the port's fault; empty where it is
     */
    record Match(
            Visit visit,
            Coverage.Comparison comparison,
            @Nullable String difference,
            String caveat) {}

    Baselines(Path folder) {
        this.folder = folder;
        if (Files.exists(folder.resolve(MANIFEST))) {
            Manifest manifest = read(
                    folder.resolve(MANIFEST),
                    Manifest.class,
                    "Restore it, or delete it and approve the pictures again.");
            Objects.requireNonNullElse(manifest.pictures(), List.<Entry>of())
                    .forEach(entry -> entries.put(String.valueOf(entry.file()), entry));
        }
    }

    /**
     * Adopts the pictures of a run's covered states, but not of one with an error that is more than a changed look.
     * The baselines of other states stay as they are.
     *
     * @param only the ids of the states to adopt; empty for all
     * @return the ids of the states that were adopted
     */
    public static List<String> approve(Path runFolder, Path baselines, List<String> only) {
        String remedy = "Run `portproof verify` first, and name the folder that it wrote to.";
        List<Coverage> covered = approvable(read(runFolder.resolve(Verification.RESULT), Result.class, remedy), only);
        Evidence evidence = read(runFolder.resolve(Evidence.FILE), Evidence.class, remedy);
        Device.Renderer renderer = evidence.renderer();
        Baselines store = new Baselines(baselines);
        String now = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
        covered.parallelStream()
                .forEach(state -> AtomicFiles.write(
                        baselines.resolve(file(state.state())),
                        Pictures.compact(runFolder.resolve(String.valueOf(state.picture())))));
        for (Coverage state : covered) {
            String file = file(state.state());
            store.entries.put(
                    file,
                    new Entry(
                            file,
                            state.state(),
                            WEB,
                            renderer.name(),
                            renderer.system(),
                            renderer.viewport(),
                            "light",
                            now,
                            evidence.showing(state.state())
                                    .filter(visit ->
                                            Objects.equals(visit.after().picture(), state.picture()))
                                    .findFirst()
                                    .map(Visit::steps)
                                    .orElse(null)));
        }
        AtomicFiles.write(baselines.resolve(MANIFEST), Json.text(new Manifest(1, List.copyOf(store.entries.values()))));
        return covered.stream().map(Coverage::state).toList();
    }

    private static List<Coverage> approvable(Result result, List<String> only) {
        List<Coverage> sound = result.coverage().stream()
                .filter(state ->
                        state.status() == Coverage.Status.COVERED && (only.isEmpty() || only.contains(state.state())))
                .filter(state -> result.findings().stream()
                        .noneMatch(finding ->
                                state.state().equals(finding.state()) && VisualDifference.isExplainedBy(finding)))
                .toList();
        List<String> refused = only.stream()
                .filter(id -> sound.stream().noneMatch(state -> state.state().equals(id)))
                .toList();
        if (sound.isEmpty() || !refused.isEmpty()) {
            throw new Problem.BadInput(
                    "The run has no picture to approve"
                            + (refused.isEmpty() ? "." : " for " + String.join(", ", refused) + "."),
                    "A state has to be covered, with no error but a visual-difference. The report gives each state's id.");
        }
        return sound;
    }

    /** The ways by which the baselines were taken. Another way may show the same state with other data. */
    List<List<Step>> sittings(Predicate<String> wanted) {
        return entries.values().stream()
                .filter(entry -> wanted.test(entry.state()))
                .flatMap(entry -> Stream.ofNullable(entry.steps()))
                .filter(steps -> !steps.isEmpty())
                .toList();
    }

    /** Compares the run's picture of a covered state with its baseline, and puts a copy of that and the diff beside it. */
    Optional<Match> compare(String state, Path runFolder, Evidence evidence) {
        String file = file(state);
        if (!Files.isRegularFile(folder.resolve(file))) {
            return Optional.empty();
        }
        Entry entry = entries.get(file);
        Device.Renderer renderer = evidence.renderer();
        Optional<Visit> sameWay = evidence.showing(state)
                .filter(one -> entry != null && one.steps().equals(entry.steps()))
                .findFirst();
        Visit visit = sameWay.or(() -> evidence.showing(state).findFirst()).orElseThrow();
        String picture = String.valueOf(visit.after().picture());
        boolean sameRenderer = entry != null
                && renderer.equals(new Device.Renderer(entry.renderer(), entry.system(), entry.viewport()));
        String caveat;
        if (MissingFont.boxed(visit.after()).findAny().isPresent()
                || Doubt.lacksStyles(visit)
                || visit.requests().anyMatch(request -> request.denied() && request.kind() == Request.Kind.IMAGE)) {
            caveat = ", perhaps for want of a font, a style sheet or an image on this machine";
        } else if (sameRenderer) {
            caveat = sameWay.isPresent() ? "" : ", which was reached by other steps";
        } else {
            caveat = ", which another browser or system drew";
        }
        boolean strict = caveat.isEmpty();
        String origin = entry == null
                ? "A web picture of unknown origin"
                : "An approved web picture, not an iOS capture: %s on %s, %s"
                        .formatted(entry.renderer(), entry.system(), entry.approved());
        String copy = "comparisons/" + fileName(state) + ".baseline.webp";
        String diff = "comparisons/" + fileName(state) + ".diff.png";
        PictureComparison comparison =
                Pictures.compare(folder.resolve(file), runFolder.resolve(picture), runFolder.resolve(diff));
        copy(folder.resolve(file), runFolder.resolve(copy));
        if (!(comparison instanceof PictureComparison.Compared compared)) {
            String sizes = ((PictureComparison.DifferentDevices) comparison).message();
            return Optional.of(new Match(
                    visit, new Coverage.Comparison(Verdict.REVIEW, copy, origin, null, null, null), sizes, caveat));
        }
        boolean noise = !sameRenderer && compared.changedRatio() < NOISE && compared.ssim() > ALIKE;
        Verdict verdict = !compared.differs() || noise ? Verdict.PASS : strict ? Verdict.FAIL : Verdict.REVIEW;
        return Optional.of(new Match(
                visit,
                new Coverage.Comparison(
                        verdict,
                        copy,
                        origin,
                        compared.changedRatio(),
                        compared.ssim(),
                        compared.differs() ? diff : null),
                compared.differs() ? describe(compared, renderer.viewport().scale()) : null,
                caveat));
    }

    private static String describe(PictureComparison.Compared compared, int scale) {
        Region most = compared.regions().get(0);
        return String.format(
                Locale.ROOT,
                "%.2f%% of the pixels changed, most in %d×%d pt at x %d, y %d",
                compared.changedRatio() * 100,
                most.width() / scale,
                most.height() / scale,
                most.x() / scale,
                most.y() / scale);
    }

    private static String file(String state) {
        return WEB + "/" + fileName(state) + ".webp";
    }

    /** A state's id as a relative path that cannot leave its folder. Different ids give different paths. */
    static String fileName(String state) {
        return Pattern.compile("[^A-Za-z0-9_./-]|(?<=^|/)[./]|/$")
                .matcher(state)
                .replaceAll(unsafe ->
                        HexFormat.of().withPrefix("~").formatHex(unsafe.group().getBytes(StandardCharsets.UTF_8)));
    }

    private static void copy(Path from, Path to) {
        try {
            AtomicFiles.write(to, Files.readAllBytes(from));
        } catch (IOException e) {
            throw new Problem.BadInput("Cannot read the picture " + from + ".", "Run `portproof verify` again.", e);
        }
    }

    private static <T> T read(Path file, Class<T> type, String remedy) {
        try {
            return Optional.ofNullable(Json.MAPPER.readValue(file.toFile(), type))
                    .orElseThrow(IOException::new);
        } catch (JsonProcessingException e) {
            int line = e.getLocation() == null ? 1 : e.getLocation().getLineNr();
            throw new Problem.BadInput(file + ":" + line + ": this is not what Portproof wrote.", remedy, e);
        } catch (IOException e) {
            throw new Problem.BadInput("Cannot read " + file + ".", remedy, e);
        }
    }
}

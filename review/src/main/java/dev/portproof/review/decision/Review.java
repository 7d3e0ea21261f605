package dev.portproof.review.decision;

import dev.portproof.core.Finding;
import dev.portproof.core.Json;
import dev.portproof.core.Problem;
import dev.portproof.core.Severity;
import dev.portproof.core.Spelling;
import dev.portproof.verify.DecidedBaselines;
import dev.portproof.verify.Result;
import dev.portproof.verify.identity.RunFile;
import dev.portproof.verify.identity.SignOff;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The items of one run, with a project's decisions. Each call reads the decisions anew. */
public final class Review {
    private final Result result;
    private final Path run;
    private final Path project;
    private final Path baselines;
    private final List<Decision> committed;
    private final Items items;
    private final List<Items.Matter> matters;

    /**
     * What a call changed.
     *
     * @param items those that it decided, as they stand now
     * @param approved the states whose pictures became baselines
     */
    public record Outcome(List<Item> items, List<String> approved) {}

    private Review(Result result, Path run, Items.Basis basis, Path project, Path baselines, List<Decision> committed) {
        this.result = result;
        this.run = run;
        this.project = project;
        this.baselines = baselines;
        this.committed = committed;
        items = new Items(result, run, basis);
        matters = items.all();
    }

    /** For the run in a folder. */
    public static Review open(Path run, Path project) {
        return of(Result.in(run), run, project);
    }

    /** For a result whose paths start at {@code run}. */
    public static Review of(Result result, Path run, Path project) {
        Optional<RunFile> file = RunFile.in(run);
        return new Review(
                result,
                run,
                file.map(Items.Basis::of).orElse(new Items.Basis(Severity.ERROR, Map.of(), List.of())),
                project,
                project.resolve(file.map(own -> own.places().baselines()).orElse("baselines"))
                        .normalize(),
                result.candidacy() == null ? List.of() : DecisionsFile.read(run.resolve(RunFile.DECISIONS)));
    }

    /**
     * For evidence that was judged again.
     *
     * @param tested the project folder that it was judged in, which is another than {@code project} for a commit
     */
    public static Review again(Result result, Path scratch, RunFile today, Path tested, Path project, Path baselines) {
        return new Review(
                result,
                scratch,
                Items.Basis.of(today),
                project,
                baselines,
                tested.equals(project) ? List.of() : DecisionsFile.read(tested.resolve(SignOff.DECISIONS)));
    }

    /** Whether two runs' findings tell of the same thing. */
    public static boolean alike(Finding one, Finding other) {
        return Objects.equals(one.state(), other.state()) && Items.gist(one).equals(Items.gist(other));
    }

    public Result result() {
        return result;
    }

    /** The decisions file, which need not exist. */
    public Path file() {
        return project.resolve(SignOff.DECISIONS);
    }

    public Path baselines() {
        return baselines;
    }

    /** Findings first, then pictures, then unreached states. Deciding does not change their order. */
    public List<Item> items() {
        return matters.stream()
                .map(standings(DecisionsFile.read(file()), DecidedBaselines.in(baselines))::of)
                .toList();
    }

    /** For each state its share of the items, standing as it does on that state alone. */
    public Map<String, List<Item>> itemsByState() {
        Standings standings = standings(DecisionsFile.read(file()), DecidedBaselines.in(baselines));
        Map<String, List<Item>> byState = new LinkedHashMap<>();
        for (Items.Matter matter : matters) {
            for (String state : matter.states()) {
                List<Items.Sign> own = matter.signs().stream()
                        .filter(sign -> state.equals(sign.point().state()))
                        .toList();
                byState.computeIfAbsent(state, any -> new ArrayList<>())
                        .add(standings.of(new Items.Matter(matter.id(), own)));
            }
        }
        return byState;
    }

    private Standings standings(List<Decision> own, DecidedBaselines pictures) {
        return new Standings(
                Stream.concat(committed.stream(), own.stream()).toList(),
                matters,
                pictures,
                result.candidacy() != null);
    }

    /**
     * Records a decision in place of earlier ones. A state whose looks are then accepted in full gets its picture as the web baseline.
     *
     * @param names ids of items; or of states or screens, to decide all that shows on those alone
     */
    public Outcome decide(List<String> names, Signature signature) {
        Map<Items.Matter, List<Point>> named = named(names, signature.choice());
        return record(standings -> named, signature);
    }

    /** The same for all that awaits a person. What has been decided stays as it is. */
    public Outcome decideAll(Signature signature) {
        return record(
                standings -> {
                    Map<Items.Matter, List<Point>> open = new LinkedHashMap<>();
                    matters.forEach(matter -> open.put(
                            matter,
                            matter.signs().stream()
                                    .filter(sign -> !sign.blocking() && fits(matter, signature.choice()))
                                    .map(Items.Sign::point)
                                    .filter(point -> Set.of(Item.Standing.OPEN, Item.Standing.LAPSED)
                                            .contains(standings.of(point).standing()))
                                    .distinct()
                                    .toList()));
                    open.values().removeIf(List::isEmpty);
                    return open;
                },
                signature);
    }

    private static boolean fits(Items.Matter matter, @Nullable Choice choice) {
        return choice != Choice.BASELINE_WRONG || matter.kind() == Item.Kind.DIFFERENCE;
    }

    private Map<Items.Matter, List<Point>> named(List<String> names, @Nullable Choice choice) {
        Map<Items.Matter, List<Point>> named = new LinkedHashMap<>();
        for (String name : names) {
            boolean found = false;
            for (Items.Matter matter : matters) {
                List<Point> points = matter.points().stream()
                        .filter(point -> fits(matter, choice) && (matter.id().equals(name) || isOn(point, name)))
                        .toList();
                if (!points.isEmpty()) {
                    found = true;
                    named.merge(
                            matter,
                            points,
                            (some, more) -> Stream.concat(some.stream(), more.stream())
                                    .distinct()
                                    .toList());
                }
            }
            if (!found) {
                throw unknown(name, choice);
            }
        }
        return named;
    }

    private boolean isOn(Point point, String name) {
        return name.equals(point.state())
                || items.state(point.state())
                        .filter(state -> state.screen().equals(name))
                        .isPresent();
    }

    private Problem unknown(String name, @Nullable Choice choice) {
        List<String> known = Stream.concat(
                        matters.stream().map(Items.Matter::id),
                        result.coverage().stream().flatMap(state -> Stream.of(state.state(), state.screen())))
                .toList();
        String listing = "`portproof review list` shows the items.";
        if (!known.contains(name)) {
            return new Problem.BadInput(
                    "`" + name + "` is no item, state or screen of this run.",
                    Spelling.advice(name, known) + " " + listing);
        }
        return choice == Choice.BASELINE_WRONG
                ? new Problem.BadInput(name + " does not differ from a baseline.", "Accept or reject it. " + listing)
                : new Problem.BadInput(
                        "There is nothing to decide on " + name + ".",
                        "An error has to be fixed, or waived in the settings. " + listing);
    }

    private Outcome record(Function<Standings, Map<Items.Matter, List<Point>>> selection, Signature signature) {
        requireIntact();
        return DecisionsFile.exclusively(project, () -> {
            DecidedBaselines pictures = DecidedBaselines.in(baselines);
            List<Decision> earlier = DecisionsFile.read(file());
            Map<Items.Matter, List<Point>> chosen = selection.apply(standings(earlier, pictures));
            Ledger ledger = new Ledger(earlier, items, matters, pictures, own -> standings(own, pictures));
            ledger.enter(chosen, signature, run);
            return save(ledger, pictures, chosen.keySet());
        });
    }

    /** Takes back the decisions on what is named as for {@link #decide}, with the baselines that they wrote. */
    public Outcome withdraw(List<String> names) {
        Map<Items.Matter, List<Point>> named = named(names, null);
        return DecisionsFile.exclusively(project, () -> {
            DecidedBaselines pictures = DecidedBaselines.in(baselines);
            Ledger ledger =
                    new Ledger(DecisionsFile.read(file()), items, matters, pictures, own -> standings(own, pictures));
            ledger.strike(named.values().stream().flatMap(List::stream).toList());
            return save(ledger, pictures, named.keySet());
        });
    }

    /** The decisions go first: after a kill, one without its baseline has lapsed, where a baseline without it would be nobody's. */
    private Outcome save(Ledger ledger, DecidedBaselines pictures, Set<Items.Matter> touched) {
        if (!touched.isEmpty()) {
            DecisionsFile.write(file(), ledger.decisions());
        }
        List<String> approved = pictures.save();
        return new Outcome(
                touched.stream()
                        .map(standings(ledger.decisions(), DecidedBaselines.in(baselines))::of)
                        .toList(),
                approved);
    }

    /** Nobody signs what they were not shown. */
    private void requireIntact() {
        List<String> damage =
                RunFile.in(run).map(file -> file.damageIn(run)).orElse(List.of("It has no " + RunFile.NAME + "."));
        if (!damage.isEmpty() || !Json.text(Result.in(run)).equals(Json.text(result))) {
            throw new Problem.Blocked(
                    "The run in " + run + " is not as it was. "
                            + (damage.isEmpty() ? "A newer one has replaced it." : String.join(" ", damage)),
                    damage.isEmpty() ? "Open the review again." : "Run `portproof verify` again.");
        }
    }
}

package dev.portproof.journeys;

import dev.portproof.core.AtomicFiles;
import dev.portproof.core.Json;
import dev.portproof.core.Progress;
import dev.portproof.devices.Device;
import dev.portproof.devices.Driver;
import dev.portproof.devices.mobile.Deadlines;
import dev.portproof.facts.Facts;
import dev.portproof.journeys.script.Journey;
import dev.portproof.journeys.sight.Recognition;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Walks an app: plans visits, makes them side by side, plans on from what they showed, and stores the evidence. */
public final class Walk {

    private final Facts facts;
    private final Recognition recognition;
    private final Guide guide;
    private final Supplier<Rig> rigs;
    private final Patience patience;
    private final Deque<Lane> idle = new ConcurrentLinkedDeque<>();
    private final boolean probing;
    private final ExecutorService pool;

    /** A walk to be run once. Each call of {@code rigs} starts one more device. */
    public Walk(Facts facts, Guide guide, Supplier<Rig> rigs) {
        this(facts, guide, rigs, Patience.USUAL);
    }

    Walk(Facts facts, Guide guide, Supplier<Rig> rigs, Patience patience) {
        this(facts, guide, rigs, patience, true, lanes());
    }

    /** A walk of the original app on its one device, without the probes that test a port. */
    public static Walk ofOriginal(Facts facts, Guide guide, Rig rig, Deadlines deadlines) {
        // Each call of a device's tool has a deadline of its own, so the walk's is only a backstop.
        Patience patience = new Patience(
                deadlines.quiet().multipliedBy(3),
                deadlines.screen().multipliedBy(2),
                deadlines.boot().multipliedBy(2));
        return new Walk(facts, guide, () -> rig, patience, false, 1);
    }

    /** A walk that only has to see each state, without the probes that test a port. */
    public static Walk withoutProbes(Facts facts, Guide guide, Supplier<Rig> rigs) {
        return new Walk(facts, guide, rigs, Patience.USUAL, false, lanes());
    }

    private static int lanes() {
        return Math.max(2, Math.min(4, Runtime.getRuntime().availableProcessors()));
    }

    private Walk(Facts facts, Guide guide, Supplier<Rig> rigs, Patience patience, boolean probing, int lanes) {
        this.probing = probing;
        this.pool = Executors.newFixedThreadPool(lanes);
        this.guide = guide;
        this.facts = facts;
        this.recognition = new Recognition(facts);
        this.rigs = rigs;
        this.patience = patience;
    }

    /**
     * Writes {@code evidence/visits.json} and the visits' pictures under {@code out}.
     *
     * @param sittings visits whose pictures are wanted, whatever the planner makes of the app
     */
    public Evidence run(List<List<Step>> sittings, Path out, Progress progress) {
        return recorded(out, (start, album) -> {
            Evidence evidence = guide.walks()
                    ? exhaust(start, planner -> planner.next(sittings), sittings, album, progress)
                    : start;
            return isGone(evidence)
                    ? evidence
                    : exhaust(
                            travel(evidence, album, progress),
                            planner -> probing ? planner.trials() : List.of(),
                            List.of(),
                            album,
                            progress);
        });
    }

    /** The same for these visits alone. */
    public Evidence sit(List<List<Step>> sittings, Path out) {
        return recorded(out, (start, album) -> visitAll(sittings, sittings, start, album));
    }

    private Evidence recorded(Path out, BiFunction<Evidence, Album, Evidence> work) {
        try {
            Album album = Album.cleared(out);
            idle.add(lane(album));
            Device device = idle.element().device();
            Evidence evidence = work.apply(
                    new Evidence(
                            Evidence.FORMAT, device.renderer(), device.day().toString(), List.of(), List.of()),
                    album);
            AtomicFiles.write(out.resolve(Evidence.FILE), Json.text(evidence));
            return evidence;
        } finally {
            pool.shutdownNow();
            idle.forEach(Lane::close);
            idle.clear();
        }
    }

    /** Makes rounds of visits until the plan has no more. */
    private Evidence exhaust(
            Evidence start,
            Function<Planner, List<List<Step>>> plan,
            List<List<Step>> sittings,
            Album album,
            Progress progress) {
        Evidence evidence = start;
        long all = facts.screens().stream()
                .mapToLong(screen -> screen.states().size())
                .sum();
        while (!isGone(evidence)) {
            List<List<Step>> planned = plan.apply(new Planner(facts, recognition, guide, evidence));
            if (planned.isEmpty()) {
                break;
            }
            evidence = visitAll(planned, sittings, evidence, album);
            progress.say("  visit %d: %d of %d states seen"
                    .formatted(evidence.visits().size(), pictured(evidence).size(), all));
        }
        return evidence;
    }

    private static boolean isGone(Evidence evidence) {
        return evidence.visits().stream().anyMatch(visit -> visit.last().outcome() == Taken.Outcome.NO_APP);
    }

    private static Set<String> pictured(Evidence evidence) {
        return evidence.visits().stream()
                .flatMap(visit -> visit.shown().stream())
                .collect(Collectors.toSet());
    }

    private Evidence visitAll(List<List<Step>> planned, List<List<Step>> sittings, Evidence earlier, Album album) {
        Set<String> pictured = pictured(earlier);
        List<Function<Lane, Visit>> work = new ArrayList<>();
        for (List<Step> steps : planned) {
            Set<String> known = sittings.contains(steps) ? Set.of() : pictured;
            Predicate<Visit> showsNews =
                    visit -> visit.shown().isEmpty() || !visit.last().succeeded() || !known.containsAll(visit.shown());
            Lane.Order order = new Lane.Order(
                    earlier.visits().size() + work.size() + 1,
                    steps,
                    earlier.renderer().viewport(),
                    showsNews,
                    probing ? new Probes(facts, recognition, earlier)::after : visit -> List.of());
            work.add(lane -> {
                Visit visit = lane.make(order);
                // The way up to the last step has worked before, so a visit that fell short of it gets a second chance.
                return !visit.finished() && visit.disturbance().isEmpty() ? lane.make(order) : visit;
            });
        }
        return earlier.with(sideBySide(work, album), List.of());
    }

    private Evidence travel(Evidence earlier, Album album, Progress progress) {
        List<Function<Lane, Evidence>> work = new ArrayList<>();
        for (Journey journey : guide.journeys()) {
            int number = work.size() + 1;
            work.add(lane -> {
                long start = System.nanoTime();
                try (Driver driver = lane.open()) {
                    Recorder recorder = new Recorder(lane, driver, album, number, pictured(earlier));
                    Trail trail = new Trail(lane.visitor(driver));
                    Traveller traveller = new Traveller(facts, recognition, journey, trail, patience, recorder);
                    Trip.Halt halt = traveller.run().map(recorder::halt).orElse(null);
                    progress.say("  " + journey.file()
                            + (halt == null ? ": ran to its end" : ": stopped at " + halt.step()));
                    Trip trip = new Trip(
                            journey.file(),
                            trail.visit(),
                            traveller.frames(),
                            traveller.claims(),
                            halt,
                            Duration.ofNanos(System.nanoTime() - start).toMillis() / 1000.0);
                    return new Evidence(
                            earlier.format(), earlier.renderer(), earlier.day(), recorder.visits(), List.of(trip));
                }
            });
        }
        return sideBySide(work, album).stream().reduce(earlier, (all, one) -> all.with(one.visits(), one.trips()));
    }

    /** Does each piece of work on a lane that is free, and gives the results in order. */
    private <T> List<T> sideBySide(List<Function<Lane, T>> work, Album album) {
        List<Callable<T>> calls = work.stream()
                .<Callable<T>>map(piece -> () -> {
                    Lane lane = Objects.requireNonNullElseGet(idle.poll(), () -> lane(album));
                    try {
                        return piece.apply(lane);
                    } finally {
                        idle.add(lane);
                    }
                })
                .toList();
        List<T> results = new ArrayList<>();
        try {
            for (Future<T> result : pool.invokeAll(calls)) {
                results.add(result.get());
            }
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("The walk was interrupted");
        }
        return results;
    }

    private Lane lane(Album album) {
        Rig rig = rigs.get();
        return new Lane(
                rig,
                driver -> new Visitor(facts, recognition, guide, driver, rig.backend(), patience),
                album,
                patience.hang());
    }
}

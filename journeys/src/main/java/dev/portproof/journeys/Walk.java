package dev.portproof.journeys;

import dev.portproof.core.AtomicFiles;
import dev.portproof.core.Json;
import dev.portproof.core.Progress;
import dev.portproof.core.Viewport;
import dev.portproof.devices.Device;
import dev.portproof.facts.Facts;
import dev.portproof.journeys.sight.Recognition;
import java.nio.file.Path;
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
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Walks an app: plans visits, makes them side by side, plans on from what they showed, and stores the evidence. */
public final class Walk {

    private final Facts facts;
    private final Recognition recognition;
    private final Guide guide;
    private final Supplier<Device> devices;
    private final Patience patience;
    private final Deque<Lane> idle = new ConcurrentLinkedDeque<>();

    /** @param devices starts one more device each time that it is called */
    public Walk(Facts facts, Guide guide, Supplier<Device> devices) {
        this(facts, guide, devices, Patience.USUAL);
    }

    Walk(Facts facts, Guide guide, Supplier<Device> devices, Patience patience) {
        this.guide = guide;
        this.facts = facts;
        this.recognition = new Recognition(facts);
        this.devices = devices;
        this.patience = patience;
    }

    /**
     * Writes {@code evidence/visits.json} and the visits' pictures under {@code out}.
     *
     * @param sittings visits whose pictures are wanted, whatever the planner makes of the app
     */
    public Evidence run(List<List<Step>> sittings, Path out, Progress progress) {
        ExecutorService pool = Executors.newFixedThreadPool(
                Math.max(2, Math.min(4, Runtime.getRuntime().availableProcessors())));
        try {
            Album album = Album.cleared(out);
            idle.add(lane(album));
            Evidence evidence = new Evidence(
                    Evidence.FORMAT,
                    idle.element().renderer(),
                    idle.element().day().toString(),
                    List.of());
            List<List<Step>> planned = new Planner(facts, recognition, guide, evidence).next(sittings);
            while (!planned.isEmpty()) {
                evidence = visitAll(planned, sittings, evidence, pool, album);
                long states = evidence.visits().stream()
                        .flatMap(visit -> visit.shown().stream())
                        .distinct()
                        .count();
                long all = facts.screens().stream()
                        .mapToLong(screen -> screen.states().size())
                        .sum();
                progress.say("  visit %d: %d of %d states seen"
                        .formatted(evidence.visits().size(), states, all));
                boolean gone = evidence.visits().stream()
                        .anyMatch(visit -> visit.last().outcome() == Taken.Outcome.NO_APP);
                planned = gone ? List.of() : new Planner(facts, recognition, guide, evidence).next(sittings);
            }
            AtomicFiles.write(out.resolve(Evidence.FILE), Json.text(evidence));
            return evidence;
        } finally {
            pool.shutdownNow();
            idle.forEach(Lane::close);
            idle.clear();
        }
    }

    private Evidence visitAll(
            List<List<Step>> planned, List<List<Step>> sittings, Evidence earlier, ExecutorService pool, Album album) {
        Set<String> pictured = earlier.visits().stream()
                .flatMap(visit -> visit.shown().stream())
                .collect(Collectors.toSet());
        List<Callable<Visit>> work = new ArrayList<>();
        for (List<Step> steps : planned) {
            Set<String> known = sittings.contains(steps) ? Set.of() : pictured;
            Predicate<Visit> showsNews =
                    visit -> visit.shown().isEmpty() || !visit.last().succeeded() || !known.containsAll(visit.shown());
            Lane.Order order = new Lane.Order(
                    earlier.visits().size() + work.size() + 1,
                    steps,
                    earlier.renderer().viewport(),
                    showsNews,
                    new Probes(facts, recognition, earlier));
            work.add(() -> visit(order, album));
        }
        List<Visit> visits = new ArrayList<>(earlier.visits());
        try {
            for (Future<Visit> visit : pool.invokeAll(work)) {
                visits.add(visit.get());
            }
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("The walk was interrupted");
        }
        return new Evidence(Evidence.FORMAT, earlier.renderer(), earlier.day(), List.copyOf(visits));
    }

    private Visit visit(Lane.Order order, Album album) {
        Lane lane = Objects.requireNonNullElseGet(idle.poll(), () -> lane(album));
        try {
            Visit visit = lane.make(order);
            // The way up to the last step has worked before, so a visit that fell short of it gets a second chance.
            return !visit.finished() && visit.disturbance().isEmpty() ? lane.make(order) : visit;
        } finally {
            idle.add(lane);
        }
    }

    private Lane lane(Album album) {
        return new Lane(
                devices.get(),
                driver -> new Visitor(facts, recognition, guide, driver, Viewport.IPHONE, patience),
                album,
                patience.hang());
    }
}

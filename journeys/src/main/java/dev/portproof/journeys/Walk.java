package dev.portproof.journeys;

import dev.portproof.core.AtomicFiles;
import dev.portproof.core.Json;
import dev.portproof.core.Problem;
import dev.portproof.core.Progress;
import dev.portproof.core.Viewport;
import dev.portproof.devices.Device;
import dev.portproof.facts.Facts;
import dev.portproof.journeys.sight.Recognition;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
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
    private static final String FOLDER = "evidence";

    private final Facts facts;
    private final Recognition recognition;
    private final Supplier<Device> devices;
    private final Patience patience;
    private final Deque<Lane> idle = new ConcurrentLinkedDeque<>();

    /** @param devices starts one more device each time that it is called */
    public Walk(Facts facts, Supplier<Device> devices) {
        this(facts, devices, Patience.USUAL);
    }

    Walk(Facts facts, Supplier<Device> devices, Patience patience) {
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
            idle.add(lane());
            Evidence evidence = new Evidence(Evidence.FORMAT, idle.element().renderer(), List.of());
            forgetEarlierPictures(out.resolve(FOLDER));
            List<List<Step>> planned = new Planner(facts, recognition, evidence).next(sittings);
            while (!planned.isEmpty()) {
                evidence = visitAll(planned, sittings, evidence, pool, out);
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
                planned = gone ? List.of() : new Planner(facts, recognition, evidence).next(sittings);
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
            List<List<Step>> planned, List<List<Step>> sittings, Evidence earlier, ExecutorService pool, Path out) {
        Set<String> pictured = earlier.visits().stream()
                .flatMap(visit -> visit.shown().stream())
                .collect(Collectors.toSet());
        List<Callable<Visit>> work = new ArrayList<>();
        for (List<Step> steps : planned) {
            String picture =
                    "%s/visit-%03d.png".formatted(FOLDER, earlier.visits().size() + work.size() + 1);
            Set<String> known = sittings.contains(steps) ? Set.of() : pictured;
            work.add(() -> visit(steps, earlier.renderer().viewport(), known, out, picture));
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
        return new Evidence(Evidence.FORMAT, earlier.renderer(), List.copyOf(visits));
    }

    private Visit visit(List<Step> steps, Viewport viewport, Set<String> pictured, Path out, String file) {
        Lane lane = Objects.requireNonNullElseGet(idle.poll(), this::lane);
        try {
            Predicate<Visit> showsNews = visit ->
                    visit.shown().isEmpty() || !visit.last().succeeded() || !pictured.containsAll(visit.shown());
            Lane.Made made = lane.make(steps, viewport, showsNews);
            // The way up to the last step has worked before, so a visit that fell short of it gets a second chance.
            if (!made.visit().finished() && made.visit().disturbance().isEmpty()) {
                made = lane.make(steps, viewport, showsNews);
            }
            Visit visit = made.visit();
            made.picture().ifPresent(png -> AtomicFiles.write(out.resolve(file), png));
            return made.picture().isEmpty()
                    ? visit
                    : new Visit(
                            steps, visit.taken(), visit.before(), visit.after().withPicture(file));
        } finally {
            idle.add(lane);
        }
    }

    private Lane lane() {
        return new Lane(facts, recognition, devices.get(), patience);
    }

    private static void forgetEarlierPictures(Path folder) {
        try (DirectoryStream<Path> pictures =
                Files.newDirectoryStream(Files.createDirectories(folder), "visit-*.png")) {
            for (Path picture : pictures) {
                Files.delete(picture);
            }
        } catch (IOException e) {
            throw new Problem.BadInput(
                    "Cannot write to " + folder + ": " + e, "Choose a folder that you may write to with --out.", e);
        }
    }
}

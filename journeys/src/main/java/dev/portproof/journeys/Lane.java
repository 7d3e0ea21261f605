package dev.portproof.journeys;

import dev.portproof.core.Problem;
import dev.portproof.core.Snapshot;
import dev.portproof.core.Viewport;
import dev.portproof.devices.Device;
import dev.portproof.devices.Driver;
import dev.portproof.facts.Facts;
import dev.portproof.journeys.sight.Recognition;
import dev.portproof.journeys.sight.Sighting;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** One device, on which visits are made one after another. Whatever goes wrong in a visit costs that visit only. */
final class Lane implements AutoCloseable {
    private final Facts facts;
    private final Recognition recognition;
    private final Device device;
    private final Patience patience;
    private final ScheduledExecutorService watchdog = Executors.newSingleThreadScheduledExecutor();

    /** A visit, and the PNG of its end where one was wanted. */
    record Made(Visit visit, Optional<byte[]> picture) {}

    Lane(Facts facts, Recognition recognition, Device device, Patience patience) {
        this.facts = facts;
        this.recognition = recognition;
        this.device = device;
        this.patience = patience;
    }

    Device.Renderer renderer() {
        return device.renderer();
    }

    Made make(List<Step> steps, Viewport viewport, Predicate<Visit> needsPicture) {
        List<Taken> taken = new ArrayList<>();
        Snapshot before = Snapshot.empty(viewport);
        Driver driver = null;
        try {
            Driver opened = inTime(device::open);
            driver = opened;
            Visitor visitor = new Visitor(facts, recognition, opened, viewport, patience);
            for (Step step : steps) {
                before = visitor.snapshot();
                Taken result = inTime(() -> visitor.take(step));
                taken.add(result);
                if (!result.succeeded()) {
                    break;
                }
            }
            Visit visit = new Visit(steps, List.copyOf(taken), before, visitor.snapshot());
            return new Made(visit, needsPicture.test(visit) ? Optional.of(inTime(opened::picture)) : Optional.empty());
        } catch (RuntimeException e) {
            List<Taken> done = new ArrayList<>(taken.subList(0, Math.min(taken.size(), steps.size() - 1)));
            Taken.Outcome outcome = e instanceof Problem.Blocked ? Taken.Outcome.NO_APP : Taken.Outcome.TROUBLE;
            Sighting nothing = Sighting.of(Sighting.Kind.UNKNOWN, null);
            done.add(new Taken(
                    steps.get(done.size()),
                    outcome,
                    String.valueOf(e.getMessage()),
                    0,
                    false,
                    nothing,
                    List.of(),
                    List.of()));
            return new Made(new Visit(steps, List.copyOf(done), before, Snapshot.empty(viewport)), Optional.empty());
        } finally {
            if (driver != null) {
                driver.close();
            }
        }
    }

    private <T> T inTime(Supplier<T> work) {
        Future<?> alarm = watchdog.schedule(
                Thread.currentThread()::interrupt, patience.hang().toMillis(), TimeUnit.MILLISECONDS);
        try {
            return work.get();
        } catch (RuntimeException e) {
            throw alarm.isDone() ? new IllegalStateException("The page stopped answering", e) : e;
        } finally {
            if (!alarm.cancel(false)) {
                Thread.interrupted();
            }
        }
    }

    @Override
    public void close() {
        watchdog.shutdownNow();
        device.close();
    }
}

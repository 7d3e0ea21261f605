package dev.portproof.verify;

import dev.portproof.core.AtomicFiles;
import dev.portproof.core.Finding;
import dev.portproof.core.Json;
import dev.portproof.core.Problem;
import dev.portproof.core.Progress;
import dev.portproof.core.Settings;
import dev.portproof.core.Verdict;
import dev.portproof.core.Viewport;
import dev.portproof.devices.browser.Boundary;
import dev.portproof.devices.browser.BrowserFinder;
import dev.portproof.devices.browser.Chromium;
import dev.portproof.facts.Facts;
import dev.portproof.facts.lock.FactsInUse;
import dev.portproof.facts.project.Inventory;
import dev.portproof.facts.project.Project;
import dev.portproof.journeys.Evidence;
import dev.portproof.journeys.Guide;
import dev.portproof.journeys.Taken;
import dev.portproof.journeys.Walk;
import dev.portproof.journeys.serve.MockBackend;
import dev.portproof.journeys.serve.PortServer;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One run of {@code verify}: serve the port, walk it, judge what was seen, and write the result. */
public final class Verification {
    static final String RESULT = "result.json";

    private Verification() {}

    /**
     * Writes {@code result.json} and the evidence under {@code out}. Evidence that cannot be had gives a {@code BLOCKED}
     * result. What is stale about the facts counts even then.
     *
     * @param screen the one screen to check, or null for all
     */
    public static Result run(
            FactsInUse inUse, Settings settings, @Nullable String screen, Path out, Progress progress) {
        Facts facts = inUse.facts();
        Settings.Port port = settings.web();
        if (port == null) {
            throw new Problem.BadInput("No web port is named.", "Pass --web DIR|URL, or set `web:` in portproof.yaml.");
        }
        Guide guide = Guide.of(settings.guidance(), facts, screen);
        Waivers waivers = new Waivers(settings.guidance().waivers(), facts);
        Baselines baselines = new Baselines(settings.baselines());
        UnaryOperator<Judgement> focus = whole -> Optional.ofNullable(screen)
                .flatMap(facts::screen)
                .map(only -> whole.only(only, facts))
                .orElse(whole);
        Judgement judgement;
        Result.Obstacle obstacle = null;
        String browser = null;
        try {
            Optional<Finding> unbuilt =
                    Optional.ofNullable(settings.build()).flatMap(build -> PortBuild.failure(build, progress));
            if (unbuilt.isPresent()) {
                judgement = focus.apply(Judgement.unreached(
                                facts,
                                new Doubt(
                                        "The port did not build.", unbuilt.get().remedy())))
                        .with(List.of(unbuilt.get()));
            } else {
                Evidence evidence = walk(facts, settings, port, guide, baselines, out, progress);
                progress.say("Judging the evidence");
                Inventory app = inventory(settings);
                judgement = focus.apply(waivers.apply(Judgement.of(
                        new Observed(facts, app, evidence, Looks.at(evidence, out, baselines, app.pictures())))));
                obstacle = obstacle(evidence, judgement).orElse(null);
                browser = evidence.renderer().name();
            }
        } catch (Problem.Blocked blocked) {
            obstacle = new Result.Obstacle(String.valueOf(blocked.getMessage()), blocked.remedy());
            judgement = focus.apply(Judgement.unreached(facts, new Doubt("The run was blocked.", obstacle.remedy())));
        }
        judgement = judgement.with(inUse.findings());
        Result result = new Result(
                Result.FORMAT,
                judgement.verdict().and(obstacle == null ? Verdict.PASS : Verdict.BLOCKED),
                describe(inUse, settings, port, browser, screen),
                obstacle,
                judgement.coverage(),
                judgement.findings());
        AtomicFiles.write(out.resolve(RESULT), Json.text(result));
        return result;
    }

    private static Evidence walk(
            Facts facts,
            Settings settings,
            Settings.Port port,
            Guide guide,
            Baselines baselines,
            Path out,
            Progress progress) {
        if (facts.screens().isEmpty()) {
            throw new Problem.Blocked(
                    "The facts hold no screen, so there is nothing to look for in the port.",
                    "Read the questions of `portproof facts extract`, and check --ios, --target and any edits.");
        }
        Path browser = BrowserFinder.find(settings.browser());
        Settings.Backend backend = settings.backend();
        try (PortServer server = PortServer.start(port, progress);
                MockBackend mock = backend == null ? null : MockBackend.start(backend)) {
            Boundary.Mock mocked = backend == null || mock == null
                    ? null
                    : new Boundary.Mock(backend.url(), mock.url(), MockBackend.MISSING_FIXTURE);
            Boundary boundary = new Boundary(server.url(), mocked, settings.network());
            progress.say("Walking the port in Chromium");
            return new Walk(
                            facts,
                            guide,
                            () -> new Chromium(browser, boundary, facts.app().locale(), settings.clock()))
                    .run(baselines.sittings(state -> guide.wants(facts, state)), out, progress);
        }
    }

    /** What the app holds, and what its mock backend serves. */
    private static Inventory inventory(Settings settings) {
        Inventory app = Inventory.of(Project.read(settings.ios(), settings.target(), settings.locale()));
        Optional.ofNullable(settings.backend())
                .ifPresent(backend -> app.addAll(backend.fixtures(), backend.fixtures()));
        return app;
    }

    private static Optional<Result.Obstacle> obstacle(Evidence evidence, Judgement judgement) {
        return evidence.visits().stream()
                .filter(visit -> visit.last().outcome() == Taken.Outcome.NO_APP)
                .findFirst()
                .map(visit -> new Result.Obstacle(
                        visit.last().words(),
                        "Check that the port opens at its address in a browser, and stays on that origin."))
                .or(() -> Optional.of(judgement)
                        .filter(judged -> judged.verdict() == Verdict.BLOCKED)
                        .map(judged -> {
                            Doubt doubt = Doubt.about(evidence.visits().get(0))
                                    .or(() -> judged.coverage().stream()
                                            .filter(state -> state.status() == Coverage.Status.UNREACHED)
                                            .findFirst()
                                            .map(state -> new Doubt(
                                                    state.state() + ": " + state.reason(),
                                                    String.valueOf(state.remedy()))))
                                    .orElse(new Doubt(
                                            "All are waived.", "Take a state off the `waivers:` in portproof.yaml."));
                            return new Result.Obstacle("No state was covered. " + doubt.reason(), doubt.remedy());
                        }));
    }

    private static Result.Run describe(
            FactsInUse inUse,
            Settings settings,
            Settings.Port port,
            @Nullable String browser,
            @Nullable String screen) {
        Facts facts = inUse.facts();
        Object web;
        if (port instanceof Settings.Port.Folder folder) {
            web = folder.path();
        } else {
            web = port instanceof Settings.Port.Running running ? running.url() : ((Settings.Port.Started) port).url();
        }
        return new Result.Run(
                facts.app().name(),
                settings.ios().toString(),
                facts.app().target(),
                facts.app().locale(),
                inUse.lockHash(),
                web.toString(),
                browser,
                Viewport.IPHONE.toString(),
                facts.questions().size(),
                screen);
    }
}

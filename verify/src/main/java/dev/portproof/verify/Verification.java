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
import dev.portproof.journeys.Evidence;
import dev.portproof.journeys.Taken;
import dev.portproof.journeys.Visit;
import dev.portproof.journeys.Walk;
import dev.portproof.journeys.serve.MockBackend;
import dev.portproof.journeys.serve.PortServer;
import dev.portproof.vrt.Pictures;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One run of {@code verify}: serve the port, walk it, judge what was seen, and write the result. */
public final class Verification {
    static final String RESULT = "result.json";

    private Verification() {}

    /**
     * Writes {@code result.json} and the evidence under {@code out}. Evidence that cannot be had gives a {@code BLOCKED}
     * result. What is stale about the facts counts even then.
     */
    public static Result run(FactsInUse inUse, Settings settings, Path out, Progress progress) {
        Facts facts = inUse.facts();
        Settings.Port port = settings.web();
        if (port == null) {
            throw new Problem.BadInput("No web port is named.", "Pass --web DIR|URL, or set `web:` in portproof.yaml.");
        }
        Baselines baselines = new Baselines(settings.baselines());
        Result result;
        try {
            Evidence evidence = walk(facts, settings, port, baselines, out, progress);
            progress.say("Judging the evidence");
            Judgement judgement = Judgement.of(observe(facts, evidence, baselines, out));
            Optional<Result.Obstacle> obstacle = obstacle(evidence, judgement);
            Verdict verdict = judgement.verdict().and(obstacle.isPresent() ? Verdict.BLOCKED : Verdict.PASS);
            Result.Run run = describe(inUse, settings, port, evidence.renderer().name());
            result = new Result(
                    Result.FORMAT, verdict, run, obstacle.orElse(null), judgement.coverage(), judgement.findings());
        } catch (Problem.Blocked blocked) {
            Result.Obstacle obstacle = new Result.Obstacle(String.valueOf(blocked.getMessage()), blocked.remedy());
            List<Coverage> coverage = Judgement.unreached(facts, new Doubt("The run was blocked.", obstacle.remedy()))
                    .coverage();
            result = new Result(
                    Result.FORMAT,
                    Verdict.BLOCKED,
                    describe(inUse, settings, port, null),
                    obstacle,
                    coverage,
                    List.of());
        }
        result = with(inUse.findings(), result);
        AtomicFiles.write(out.resolve(RESULT), Json.text(result));
        return result;
    }

    private static Result with(List<Finding> stale, Result result) {
        Verdict verdict =
                stale.stream().map(finding -> finding.severity().verdict()).reduce(result.verdict(), Verdict::and);
        List<Finding> findings = Stream.concat(stale.stream(), result.findings().stream())
                .sorted(Comparator.comparing(Finding::severity))
                .toList();
        return new Result(result.format(), verdict, result.run(), result.blocked(), result.coverage(), findings);
    }

    private static Evidence walk(
            Facts facts, Settings settings, Settings.Port port, Baselines baselines, Path out, Progress progress) {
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
            Boundary boundary = new Boundary(server.url(), mocked, settings.allowWrites());
            progress.say("Walking the port in Chromium");
            return new Walk(
                            facts,
                            () -> new Chromium(browser, boundary, facts.app().locale()))
                    .run(baselines.sittings(), out, progress);
        }
    }

    private static Observed observe(Facts facts, Evidence evidence, Baselines baselines, Path out) {
        Map<String, String> pictures = new HashMap<>();
        for (Visit visit : evidence.visits()) {
            Optional.ofNullable(visit.after().picture())
                    .ifPresent(picture -> visit.shown().forEach(state -> pictures.putIfAbsent(state, picture)));
        }
        Map<String, Baselines.Match> matches = new ConcurrentHashMap<>();
        Set<String> blank = ConcurrentHashMap.newKeySet();
        pictures.entrySet().parallelStream().forEach(shown -> {
            baselines.compare(shown.getKey(), out, evidence).ifPresent(match -> matches.put(shown.getKey(), match));
            if (Pictures.isBlank(out.resolve(shown.getValue()))) {
                blank.add(shown.getKey());
            }
        });
        return new Observed(facts, evidence, matches, blank);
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
                                    .orElse(new Doubt(
                                            "The reason for each is in the report.",
                                            "Check that the port is this app's, and opens without signing in."));
                            return new Result.Obstacle(
                                    "No state of the app was seen in the port. " + doubt.reason(), doubt.remedy());
                        }));
    }

    private static Result.Run describe(
            FactsInUse inUse, Settings settings, Settings.Port port, @Nullable String browser) {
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
                facts.questions().size());
    }
}

package dev.portproof.journeys.serve;

import com.fasterxml.jackson.databind.JsonNode;
import dev.portproof.core.Json;
import dev.portproof.core.Problem;
import dev.portproof.core.Progress;
import dev.portproof.core.Settings;
import dev.portproof.core.Severity;
import dev.portproof.core.Verdict;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Asks a real backend for what each GET fixture stands for, and compares the shapes. It sends nothing but GET. */
public final class BackendCheck {
    private static final Duration PATIENCE = Duration.ofSeconds(15);
    private static final int REDIRECTS = 3;

    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final HttpRequest.Builder template = HttpRequest.newBuilder().header("Accept", "application/json, */*");
    private final String base;
    private final List<Drift> findings = new ArrayList<>();

    /** One verdict for each fixture, and the reasons for them. */
    public record Result(int format, Verdict verdict, List<Checked> paths, List<Drift> findings) {}

    public record Checked(String path, Verdict verdict) {}

    /** A reason for a verdict. Its field is null where it is about the whole reply. */
    public record Drift(
            String check,
            Severity severity,
            String path,
            @Nullable String field,
            String message,
            String remedy) {}

    /**
     * Prepares a check of one server.
     *
     * @param url what stands for the backend's url on the real server
     * @param headers each as {@code Name: value}
     */
    public BackendCheck(URI url, List<String> headers) {
        base = url.toString().replaceFirst("/*$", "/");
        for (String header : headers) {
            String[] parts = header.split(":", 2);
            try {
                template.setHeader(parts[0].strip(), parts[1].strip());
            } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
                // The header is not quoted, since it may be a credential.
                throw new Problem.BadInput("A --header cannot be sent.", "Write it as 'Authorization: Bearer TOKEN'.");
            }
        }
    }

    public Result run(Settings.Backend backend, String name, Progress progress) {
        Scenario scenario = Scenario.named(name, Scenario.all(backend.fixtures()));
        List<Fixture> fixtures = Fixture.in(backend.fixtures().resolve(name)).stream()
                .filter(fixture -> fixture.method().equals("GET"))
                .filter(fixture -> !scenario.fails(new Route("GET", fixture.path()))
                        && !scenario.fails(new Route("GET", fixture.fullName())))
                .sorted(Comparator.comparing(Fixture::path))
                .toList();
        if (fixtures.isEmpty()) {
            throw new Problem.Blocked(
                    "The scenario `" + name + "` has no GET fixture, so nothing was compared.",
                    "Add fixtures, or record some with `portproof mock import`.");
        }
        List<Checked> paths = new ArrayList<>();
        for (Fixture fixture : fixtures) {
            String path = fixture.isJson() ? fixture.path().replaceFirst("^index$", "") : fixture.fullName();
            progress.say("GET " + base + path);
            paths.add(check(fixture, path));
        }
        Verdict verdict = paths.stream().map(Checked::verdict).reduce(Verdict.PASS, Verdict::and);
        if (findings.stream()
                        .filter(drift -> drift.check().equals("not-compared"))
                        .count()
                == paths.size()) {
            verdict = Verdict.BLOCKED;
        }
        return new Result(1, verdict, paths, List.copyOf(findings));
    }

    private Checked check(Fixture fixture, String path) {
        String shown = "/" + path;
        try {
            HttpResponse<byte[]> reply = get(path);
            if (reply.statusCode() == 404) {
                // A fixture answers with and without its extension, and the real backend may know only the other.
                HttpResponse<byte[]> other = get(fixture.isJson() ? fixture.fullName() : fixture.path());
                reply = other.statusCode() / 100 == 2 ? other : reply;
            }
            int status = reply.statusCode();
            return new Checked(shown, status / 100 == 2 ? compare(fixture, reply, shown) : refused(status, shown));
        } catch (ExecutionException | TimeoutException e) {
            if (e.getCause() instanceof ConnectException && findings.isEmpty()) {
                throw new Problem.Blocked(
                        "Nothing answers at " + base + ".", "Check the URL, and that the backend is running.", e);
            }
            String why = e instanceof TimeoutException ? "in " + PATIENCE.toSeconds() + " s" : "(" + e.getCause() + ")";
            return new Checked(shown, uncompared(Verdict.BLOCKED, shown, "got no reply " + why, "Try again."));
        }
    }

    private Verdict refused(int status, String path) {
        String words = "was answered with status " + status;
        return switch (status) {
            case 404, 410 ->
                uncompared(Verdict.REVIEW, path, words, "See whether the route is gone, or only the fixture's id.");
            case 400, 422 -> uncompared(Verdict.REVIEW, path, words, "It may need a query, so compare it by hand.");
            case 401, 403 -> uncompared(Verdict.BLOCKED, path, words, "Pass --header 'Authorization: Bearer TOKEN'.");
            default -> uncompared(Verdict.BLOCKED, path, words, "Check the URL, and that the backend is well.");
        };
    }

    private Verdict uncompared(Verdict verdict, String path, String words, String remedy) {
        findings.add(
                new Drift("not-compared", Severity.WARNING, path, null, "GET " + path + " " + words + ".", remedy));
        return verdict;
    }

    private Verdict compare(Fixture fixture, HttpResponse<byte[]> reply, String path) {
        Verdict verdict = Verdict.PASS;
        for (Shape.Difference difference : differences(fixture, reply)) {
            findings.add(new Drift(
                    "backend-drift",
                    difference.severity(),
                    path,
                    difference.field(),
                    "GET " + path + ": " + difference.field() + " " + difference.words() + ".",
                    "If the backend is right, bring " + fixture.file() + " and both apps in line with it."));
            verdict = verdict.and(
                    switch (difference.severity()) {
                        case ERROR -> Verdict.FAIL;
                        case WARNING -> Verdict.REVIEW;
                        case NOTE -> Verdict.PASS;
                    });
        }
        return verdict;
    }

    private static List<Shape.Difference> differences(Fixture fixture, HttpResponse<byte[]> reply) {
        String type = reply.headers().firstValue("Content-Type").orElse("of no type");
        if (!fixture.isJson()) {
            String wanted = ContentTypes.of(fixture.file());
            // A server may choose among the formats of a picture, so only the kind has to agree.
            return wanted.startsWith("application/") || type.startsWith(wanted.replaceFirst("/.*", "/"))
                    ? List.of()
                    : List.of(new Shape.Difference(
                            Severity.ERROR, "$", "is " + type + ", and " + wanted + " in the fixture"));
        }
        try {
            JsonNode real = Json.MAPPER.readTree(reply.body());
            return Shape.between(Json.MAPPER.readTree(fixture.body()), real);
        } catch (IOException e) {
            return List.of(new Shape.Difference(Severity.ERROR, "$", "is not JSON (" + type + ")"));
        }
    }

    private HttpResponse<byte[]> get(String path) throws ExecutionException, TimeoutException {
        String encoded = URLEncoder.encode(path, StandardCharsets.UTF_8)
                .replace("+", "%20")
                .replace("%2F", "/")
                .replace("%3A", ":")
                .replace("%40", "@");
        HttpResponse<byte[]> reply = get(URI.create(base + encoded));
        for (int hop = 0; hop < REDIRECTS; hop++) {
            Optional<URI> next = redirect(reply);
            if (next.isPresent()) {
                reply = get(next.get());
            }
        }
        return reply;
    }

    /** The user's headers are meant for this one server, so a redirect to any other is not followed. */
    private static Optional<URI> redirect(HttpResponse<byte[]> reply) {
        try {
            return reply.headers()
                    .firstValue("Location")
                    .filter(location -> reply.statusCode() / 100 == 3)
                    .map(reply.uri()::resolve)
                    .filter(next -> next.resolve("/").equals(reply.uri().resolve("/")));
        } catch (IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    private HttpResponse<byte[]> get(URI url) throws ExecutionException, TimeoutException {
        try {
            return client.sendAsync(template.copy().uri(url).build(), HttpResponse.BodyHandlers.ofByteArray())
                    .get(PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("The check was interrupted");
        }
    }
}

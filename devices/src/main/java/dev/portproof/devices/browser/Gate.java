package dev.portproof.devices.browser;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.PlaywrightException;
import dev.portproof.devices.Disturbance;
import dev.portproof.devices.Request;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Decides the fate of every HTTP request. It sits on the whole browser, because Playwright's routes do not see
 * redirects, shared workers, or beacons sent while a page closes.
 */
final class Gate {
    private static final Gson GSON = new Gson();

    private final CDPSession browser;
    private final Boundary boundary;
    private @Nullable Traffic traffic;
    private @Nullable List<JsonObject> held;

    Gate(CDPSession browser, Boundary boundary) {
        this.browser = browser;
        this.boundary = boundary;
        browser.on("Fetch.requestPaused", this::decide);
        browser.send("Fetch.enable");
    }

    /** Says whose requests come next. Between visits nothing passes. */
    void serve(@Nullable Traffic next) {
        traffic = next;
    }

    /** Lets no request out until the work is done, as a slow network would. */
    void holding(Runnable work) {
        List<JsonObject> waiting = new ArrayList<>();
        held = waiting;
        try {
            work.run();
        } finally {
            held = null;
        }
        waiting.forEach(this::decide);
    }

    private void decide(JsonObject event) {
        if (held != null) {
            held.add(event);
            return;
        }
        Paused request = GSON.fromJson(event, Paused.class);
        unlessGivenUp(() -> {
            if (traffic == null) {
                fail(request, "Aborted");
            } else if (request.responseStatusCode() != null || request.responseErrorReason() != null) {
                rewrite(request);
            } else {
                route(request, traffic);
            }
        });
    }

    static void unlessGivenUp(Runnable answer) {
        try {
            answer.run();
        } catch (PlaywrightException e) {
            // The page has given the request up, which is no trouble. A deadline that struck here must not get lost.
            if (e.getCause() instanceof InterruptedException) {
                throw e;
            }
        }
    }

    private void route(Paused request, Traffic visit) {
        String url = request.request().url();
        Request.Kind kind = Traffic.kind(request.resourceType());
        // The mock's prefix may cover the port itself, whose pages and code still come from its own server.
        boolean ownFile = request.reads()
                && boundary.inside(url)
                && (kind == Request.Kind.PAGE || kind == Request.Kind.CODE || kind == Request.Kind.STYLE);
        Optional<String> mocked = ownFile ? Optional.empty() : boundary.mocked(url);
        boolean leaves = kind == Request.Kind.PAGE && !boundary.inside(url) && fillsWindow(request);
        if (request.preflight()) {
            answer(request, new Reply(204, Map.of(), new byte[0]));
        } else if (leaves
                || !(request.reads() ? boundary.mayRead(url) : mocked.isPresent() || boundary.mayWrite(url))) {
            visit.record(request.request().method(), url, kind, Request.Outcome.BLOCKED);
            // An aborted navigation leaves the page as it was.
            fail(request, kind == Request.Kind.PAGE ? "Aborted" : "BlockedByClient");
        } else {
            Disturbance.Kind disturbance = visit.disturb(request.request().method(), url, kind);
            boolean emptied = disturbance == Disturbance.Kind.EMPTY;
            if (disturbance == Disturbance.Kind.FAIL) {
                fail(request, "ConnectionFailed");
            } else if (disturbance != Disturbance.Kind.HOLD) {
                mocked.ifPresentOrElse(
                        target -> visit.mock.ask(
                                request,
                                target,
                                came -> came.ifPresentOrElse(
                                        reply -> answer(request, emptied ? reply.emptied() : reply),
                                        () -> fail(request, "ConnectionFailed"))),
                        () -> send(
                                "Fetch.continueRequest",
                                request,
                                Map.of(
                                        "interceptResponse",
                                        emptied || request.mayBeWorker() || request.readsPicture())));
            }
        }
    }

    /** A window's own frame is a target of the type {@code page}; an embedded one is not. */
    private boolean fillsWindow(Paused request) {
        return browser.send("Target.getTargets").getAsJsonArray("targetInfos").asList().stream()
                .map(target -> target.getAsJsonObject())
                .anyMatch(target -> target.get("targetId").getAsString().equals(request.frameId())
                        && target.get("type").getAsString().equals("page"));
    }

    /** Takes sockets away from a worker or the lists out of a reply, or lets the page read another host's picture. */
    private void rewrite(Paused request) {
        if (!Objects.equals(request.responseStatusCode(), 200)) {
            send("Fetch.continueRequest", request, Map.of());
            return;
        }
        JsonObject reply = send("Fetch.getResponseBody", request, Map.of());
        String body = reply.get("body").getAsString();
        byte[] bytes = reply.get("base64Encoded").getAsBoolean()
                ? Base64.getDecoder().decode(body)
                : body.getBytes(StandardCharsets.UTF_8);
        Map<String, String> headers = new HashMap<>(Map.of("content-type", request.responseType()));
        if (request.mayBeWorker()) {
            headers.put("content-security-policy", "connect-src http: https: data: blob:");
        }
        Reply real = new Reply(200, headers, bytes);
        answer(request, request.mayBeWorker() || request.readsPicture() ? real : real.emptied());
    }

    private void answer(Paused request, Reply reply) {
        send("Fetch.fulfillRequest", request, reply.readableBy(request));
    }

    private void fail(Paused request, String reason) {
        send("Fetch.failRequest", request, Map.of("errorReason", reason));
    }

    private JsonObject send(String command, Paused request, Map<String, ?> arguments) {
        JsonObject all = GSON.toJsonTree(arguments).getAsJsonObject();
        all.addProperty("requestId", request.requestId());
        return browser.send(command, all);
    }
}

package dev.portproof.verify;

import dev.portproof.core.Finding;
import dev.portproof.core.Json;
import dev.portproof.core.Severity;
import dev.portproof.devices.Request;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** A request that Portproof stopped, or had no fixture for. It is no fault of the port's, and is listed with its remedy. */
final class BlockedRequest implements Check {
    @Override
    public Stream<Finding> findings(Observed observed) {
        Set<String> reported = new HashSet<>();
        return observed.evidence().visits().stream()
                .flatMap(visit -> visit.requests()
                        .filter(request -> request.denied()
                                && reported.add(
                                        request.reads() && request.outcome() == Request.Outcome.BLOCKED
                                                ? host(request) + (request.kind() == Request.Kind.PAGE)
                                                : request.method() + request.path()))
                        .map(request -> new Finding(
                                request.outcome() == Request.Outcome.BLOCKED ? "blocked-request" : "missing-fixture",
                                Severity.NOTE,
                                visit.shown().stream().findFirst().orElse(null),
                                what(request) + "; what follows from it is not judged.",
                                null,
                                null,
                                null,
                                remedy(request))));
    }

    static String what(Request request) {
        return (request.outcome() == Request.Outcome.BLOCKED
                        ? "Portproof blocked "
                        : "The mock backend has no fixture for ")
                + request.method() + " " + request.path();
    }

    static String remedy(Request request) {
        if (request.outcome() == Request.Outcome.NO_FIXTURE) {
            return "Add a file for it under `default/` in the fixtures folder, named after its path"
                    + (request.reads()
                            ? "."
                            : " and ending in ." + request.method().toLowerCase(Locale.ROOT) + ".json.");
        }
        if (request.reads()) {
            String line = "[" + Json.text(host(request)).strip() + "]`";
            return switch (request.kind()) {
                case PAGE ->
                    "The walk never leaves the port's origin. For a frame within the page, add `allowHosts: " + line
                            + " to portproof.yaml.";
                case DATA, SOCKET ->
                    "Answer it from fixtures with `backend:` in portproof.yaml, or add `liveBackend: " + line + ".";
                default -> "Add `allowHosts: " + line + " to portproof.yaml, or serve the file from the port.";
            };
        }
        return "If that address holds no real data, add `allowWrites: ["
                + Json.text(request.path()).strip() + "]` to portproof.yaml."
                + (request.kind() == Request.Kind.SOCKET ? "" : " Otherwise answer it from fixtures with `backend:`.");
    }

    private static String host(Request request) {
        return request.url().replaceAll("^\\w+://([^/?#]*@)?|(?<=[^/:])[/?#].*", "");
    }
}

package dev.portproof.verify;

import dev.portproof.core.Finding;
import dev.portproof.core.Json;
import dev.portproof.core.Severity;
import dev.portproof.devices.Request;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;

/** A request that Portproof stopped. It is no fault of the port's, and is listed so that it can be allowed. */
final class BlockedRequest implements Check {
    @Override
    public Stream<Finding> findings(Observed observed) {
        Set<String> reported = new HashSet<>();
        return observed.evidence().visits().stream()
                .flatMap(visit -> visit.requests()
                        .filter(request -> request.outcome() == Request.Outcome.BLOCKED
                                && reported.add(request.method() + request.path()))
                        .map(request -> new Finding(
                                "blocked-request",
                                Severity.NOTE,
                                visit.shown().stream().findFirst().orElse(null),
                                "Portproof blocked " + request.method() + " " + request.path()
                                        + "; what follows from it is not judged.",
                                request.reads() ? "Pages of the port's own origin" : "Writes to the mock backend only",
                                request.method() + " " + request.path(),
                                null,
                                remedy(request))));
    }

    static String remedy(Request request) {
        if (request.reads()) {
            return "The walk never leaves the port's origin. Serve that page from it if it is one of the app's screens.";
        }
        return "If that address holds no real data, add `allowWrites: ["
                + Json.text(request.path()).strip() + "]` to portproof.yaml."
                + (request.kind() == Request.Kind.SOCKET ? "" : " Otherwise answer it from fixtures with `backend:`.");
    }
}

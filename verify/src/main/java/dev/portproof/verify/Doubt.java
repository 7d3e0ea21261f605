package dev.portproof.verify;

import dev.portproof.devices.Request;
import dev.portproof.journeys.Taken;
import dev.portproof.journeys.Visit;
import dev.portproof.journeys.sight.Sighting;
import java.util.Optional;

/** Why something that was observed, or not observed, is not held against the port. */
record Doubt(String reason, String remedy) {
    static final Doubt UNSURE_FACT = new Doubt(
            "The Swift source does not settle this, so the port is not held to it.",
            "Compare it with the iOS app by eye.");

    /** What went wrong around the visit through no fault of the port's. */
    static Optional<Doubt> about(Visit visit) {
        Taken last = visit.last();
        if (last.outcome() == Taken.Outcome.TROUBLE || last.outcome() == Taken.Outcome.NO_APP) {
            String reason =
                    "The visit broke off: " + last.words().lines().findFirst().orElse("");
            return Optional.of(
                    new Doubt(reason, "Take the same steps in a browser, and see whether the page hangs or crashes."));
        }
        return blocked(visit)
                .map(request ->
                        new Doubt(BlockedRequest.what(request) + " on the way.", BlockedRequest.remedy(request)))
                .or(() -> visit.requests()
                        .filter(request -> isWantedAndLacking(request, visit))
                        .findFirst()
                        .map(Doubt::lacking))
                .or(() -> visit.finished()
                        ? Optional.empty()
                        : Optional.of(new Doubt(
                                "The way there broke off at: " + last.words() + ".",
                                "Mend the earlier screens first.")));
    }

    /** A request that Portproof left unanswered. Nothing follows from a beacon, and only its own absence from a picture. */
    static Optional<Request> blocked(Visit visit) {
        return visit.requests()
                .filter(request -> request.denied()
                        && request.kind() != Request.Kind.BEACON
                        && request.kind() != Request.Kind.IMAGE)
                .findFirst();
    }

    private static boolean isWantedAndLacking(Request request, Visit visit) {
        if (request.kind() == Request.Kind.DATA) {
            return request.outcome() == Request.Outcome.FAILED
                    || (request.outcome() == Request.Outcome.PENDING
                            && !visit.last().sighting().complete()
                            && visit.last().requests().contains(request));
        }
        // Code from another host that this machine cannot reach. A lost web font stops nothing, so the page must have
        // suffered.
        boolean suffered = visit.last().sighting().kind() == Sighting.Kind.BLANK
                || !visit.last().errors().isEmpty();
        return suffered && request.kind() == Request.Kind.CODE && isOutOfReach(request);
    }

    /** Whether another host gave no answer at all, which may be this machine's fault. */
    static boolean isOutOfReach(Request request) {
        return request.outcome() == Request.Outcome.FAILED
                && request.status() == null
                && !request.url().startsWith("/");
    }

    private static Doubt lacking(Request request) {
        String answer = request.status() == null ? "got no answer" : "was answered with status " + request.status();
        return new Doubt(
                request.method() + " " + request.path() + " " + answer + " on the way.",
                "Make that address answer, or give it a fixture under `backend:` in portproof.yaml.");
    }
}

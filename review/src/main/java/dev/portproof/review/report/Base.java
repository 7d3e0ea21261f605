package dev.portproof.review.report;

import dev.portproof.core.Severity;
import dev.portproof.verify.Candidacy;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A candidate's errors and warnings against those of its base. A difference that spread to another state is new. */
record Base(
        String sentence,
        List<Difference> added,
        List<Difference> fixed,
        List<Difference> existing,
        List<String> loosened) {

    /** Null where no base was named. */
    static @Nullable Base of(@Nullable Candidacy candidacy, List<Difference> open) {
        if (candidacy == null || candidacy.base() == null) {
            return null;
        }
        List<Difference> own = open.stream()
                .filter(one -> !one.finding().check().equals(Candidacy.LOOSENED))
                .toList();
        List<Difference> added = own.stream()
                .filter(one -> !Collections.disjoint(one.findings(), candidacy.added()))
                .toList();
        List<Difference> existing = own.stream()
                .filter(one -> !added.contains(one) && !Collections.disjoint(one.findings(), candidacy.existing()))
                .toList();
        List<Difference> fixed = Difference.in(
                candidacy.fixed().stream()
                        .filter(finding -> finding.severity() != Severity.NOTE)
                        .toList(),
                List.of());
        String sentence = (candidacy.pullRequest() == null
                        ? named(candidacy.candidate())
                        : "Pull request " + candidacy.pullRequest())
                + " against " + named(candidacy.base())
                + (candidacy.baseVerdict() == null ? "" : ", whose verdict is " + candidacy.baseVerdict())
                + (candidacy.unsorted() == null
                        ? ": " + added.size() + " new, " + fixed.size() + " fixed, " + existing.size()
                                + " already there."
                        : ". " + candidacy.unsorted());
        return new Base(sentence, added, fixed, existing, candidacy.loosened());
    }

    private static String named(Candidacy.Revision revision) {
        String commit = Pins.shortened(revision.commit());
        return revision.commit().startsWith(revision.name()) ? commit : revision.name() + " (" + commit + ")";
    }
}

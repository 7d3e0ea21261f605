package dev.portproof.core;

/** What a finding does to the verdict, worst first. */
public enum Severity {
    ERROR(Verdict.FAIL),
    WARNING(Verdict.REVIEW),
    NOTE(Verdict.PASS);

    private final Verdict verdict;

    Severity(Verdict verdict) {
        this.verdict = verdict;
    }

    /** The best verdict that a run with such a finding can have. */
    public Verdict verdict() {
        return verdict;
    }
}

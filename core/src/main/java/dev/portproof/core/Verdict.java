package dev.portproof.core;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;

/** How a run ended. A later constant outranks an earlier one. */
public enum Verdict {
    PASS(0),
    /** Nothing failed, but a person has to look. */
    REVIEW(0),
    /** The evidence could not be obtained. */
    BLOCKED(3),
    /** A defect was observed. */
    FAIL(1),
    CANCELLED(130);

    private final int exitCode;

    Verdict(int exitCode) {
        this.exitCode = exitCode;
    }

    public int exitCode() {
        return exitCode;
    }

    /** Whichever of the two outranks the other. */
    public Verdict and(Verdict other) {
        return compareTo(other) >= 0 ? this : other;
    }

    /** Verdicts are written in capitals, unlike every other word in JSON. */
    @JsonValue
    String json() {
        return name();
    }

    @JsonCreator
    static Verdict fromJson(String word) {
        return valueOf(word);
    }
}

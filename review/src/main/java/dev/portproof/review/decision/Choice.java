package dev.portproof.review.decision;

/** What a person says of an item. */
public enum Choice {
    /** The port may stay as it is. */
    ACCEPT,
    /** It is a defect of the port. */
    REJECT,
    /** The port was compared with the wrong picture. */
    BASELINE_WRONG
}

package dev.portproof.facts;

/** How sure a fact is. Only a sure one may fail a port. */
public enum Confidence {
    /** Followed in the source from the app's entry point, with nothing guessed on the way. */
    HIGH,
    /** Likely, but it rests on something that the source does not settle. */
    LOW;

    public boolean sure() {
        return this == HIGH;
    }

    public static Confidence of(boolean sure) {
        return sure ? HIGH : LOW;
    }
}

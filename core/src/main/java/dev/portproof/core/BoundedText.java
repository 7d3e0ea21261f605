package dev.portproof.core;

/** A text that may be read only so often, which ends a regular expression that would backtrack for hours. */
public final class BoundedText implements CharSequence {
    /** Says that the text has been read too often. */
    public static final class Exhausted extends RuntimeException {}

    private final String text;
    private long reads;

    /** Leaves ample room for any expression that takes time in proportion to the text. */
    public BoundedText(String text) {
        this.text = text;
        this.reads = 200_000_000L + 100L * text.length();
    }

    @Override
    public char charAt(int index) {
        if (--reads < 0) {
            throw new Exhausted();
        }
        return text.charAt(index);
    }

    @Override
    public int length() {
        return text.length();
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return text.substring(start, end);
    }

    @Override
    public String toString() {
        return text;
    }
}

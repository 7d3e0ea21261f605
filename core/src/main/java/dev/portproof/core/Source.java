package dev.portproof.core;

import java.util.Comparator;

/** A line of the iOS project. The file is relative to the iOS folder, with {@code /}; lines start at 1. */
public record Source(String file, int line) implements Comparable<Source> {
    private static final Comparator<Source> ORDER =
            Comparator.comparing(Source::file).thenComparingInt(Source::line);

    @Override
    public int compareTo(Source other) {
        return ORDER.compare(this, other);
    }

    @Override
    public String toString() {
        return file + ":" + line;
    }
}

package dev.portproof.core;

/** A rectangle in points, measured from the top left corner of the screen. */
public record Bounds(double x, double y, double width, double height) {

    public double right() {
        return x + width;
    }

    public double bottom() {
        return y + height;
    }

    /** Whether the two stand side by side: the middle of each lies within the height of the other. */
    public boolean levelWith(Bounds other) {
        return Math.abs(y + height / 2 - other.y - other.height / 2) <= Math.min(height, other.height) / 2;
    }
}

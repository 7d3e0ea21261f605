package dev.portproof.vrt;

/** A picture's size in pixels. */
public record PictureSize(int width, int height) {
    @Override
    public String toString() {
        return width + "×" + height;
    }
}

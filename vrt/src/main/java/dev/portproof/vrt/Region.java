package dev.portproof.vrt;

/** A tight box around a difference, in the expected picture's pixels. */
public record Region(int x, int y, int width, int height) {}

package dev.portproof.vrt;

/** A part of a picture, with its edges as shares of the width and height. */
record Frame(double left, double top, double right, double bottom) {
    static final Frame WHOLE = new Frame(0, 0, 1, 1);

    /** What aspect fill shows of a picture in a box. Each shape is a width over a height. */
    static Frame filling(double picture, double box) {
        double x = (1 - Math.min(1, box / picture)) / 2;
        double y = (1 - Math.min(1, picture / box)) / 2;
        return new Frame(x, y, 1 - x, 1 - y);
    }

    /** With one edge, counted from 0 in the order above, moved by a share of this frame's own size. */
    Frame moved(int edge, double share) {
        double[] edges = {left, top, right, bottom};
        edges[edge] += share * (edge % 2 == 0 ? right - left : bottom - top);
        return new Frame(edges[0], edges[1], edges[2], edges[3]);
    }
}

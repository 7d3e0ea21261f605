package dev.portproof.vrt;

import dev.portproof.core.Viewport;
import java.util.List;

/** Tells from a picture's size in pixels what it is in points. */
final class Screens {
    /** The short sides of iPads in points, which are all at 2×. */
    private static final List<Integer> TABLETS = List.of(744, 768, 810, 820, 834, 1024, 1032);

    private static final int NARROWEST_PHONE = 320;
    private static final int WIDEST_PHONE = 440;

    private Screens() {}

    /** A phone or tablet either way up is known by its width. Anything else is a guess from its size. */
    static int scale(PictureSize size) {
        for (int side : new int[] {Math.min(size.width(), size.height()), size.width()}) {
            if (TABLETS.contains(side / 2)) {
                return 2;
            }
            if (TABLETS.contains(side) && Math.max(size.width(), size.height()) * 2 < side * 3) {
                return 1;
            }
            for (int scale = 1; scale <= 3; scale++) {
                if (side >= NARROWEST_PHONE * scale && side <= WIDEST_PHONE * scale) {
                    return scale;
                }
            }
        }
        return size.width() < 480 ? 1 : size.width() < 960 || size.width() > 1400 ? 2 : 3;
    }

    static Viewport viewport(PictureSize size, int scale) {
        return new Viewport(Math.round(size.width() / (float) scale), Math.round(size.height() / (float) scale), scale);
    }
}

package dev.portproof.vrt;

import org.opencv.core.Core;
import org.opencv.core.Mat;
import org.opencv.core.Scalar;
import org.opencv.core.Size;
import org.opencv.imgproc.Imgproc;

/**
 * Finds the pixels that changed visibly. Anti-aliasing moves ink by less than a pixel and keeps its amount. So once both
 * pictures are softened, each colour of one lies among the colours that the other has within a pixel of that place. New,
 * lost or recoloured ink does not, however little of it there is.
 */
final class Changes {
    /** Levels out of 255, in any channel, that nobody sees. Rounding between bit depths stays within it. */
    static final int INVISIBLE = 3;

    private static final double SOFTENING = 2;
    /** A thin stroke's peak fades as it spreads over two pixels, by up to this share of the contrast around it. */
    private static final double FADING = 0.45;
    /** How far from a sure change a differing pixel still belongs to it. */
    private static final int REACH = 6;

    private Changes() {}

    /** A mask of the changed pixels. */
    static Mat between(Mat expected, Mat actual, Scratch scratch) {
        Mat changed = scratch.keep(new Mat());
        try (Scratch steps = new Scratch()) {
            visible(steps.make(out -> Core.absdiff(expected, actual, out)), steps)
                    .copyTo(changed);
            if (Core.countNonZero(changed) > 0) {
                Mat before = soften(expected, steps);
                Mat after = soften(actual, steps);
                Mat sure = unexplained(before, after, steps);
                Core.max(sure, unexplained(after, before, steps), sure);
                Imgproc.dilate(sure, sure, square(REACH, steps));
                Core.min(changed, sure, changed);
            }
        }
        return changed;
    }

    /** A mask of the pixels at which some channel of a difference can be seen. */
    static Mat visible(Mat difference, Scratch scratch) {
        Mat mask = scratch.make(out -> Core.inRange(difference, Scalar.all(0), Scalar.all(INVISIBLE), out));
        Core.bitwise_not(mask, mask);
        return mask;
    }

    static Mat square(int radius, Scratch scratch) {
        return scratch.keep(
                Imgproc.getStructuringElement(Imgproc.MORPH_RECT, new Size(2 * radius + 1, 2 * radius + 1)));
    }

    private static Mat soften(Mat picture, Scratch scratch) {
        return scratch.make(out -> Imgproc.GaussianBlur(picture, out, new Size(), SOFTENING));
    }

    /** A mask of where the picture lies outside the range of the other's neighbouring pixels. */
    private static Mat unexplained(Mat picture, Mat other, Scratch scratch) {
        try (Scratch steps = new Scratch()) {
            Mat low = steps.make(out -> Imgproc.erode(other, out, square(1, steps)));
            Mat high = steps.make(out -> Imgproc.dilate(other, out, square(1, steps)));
            Mat contrast = steps.make(out -> Core.subtract(high, low, out));
            // Subtraction stops at zero, so at most one of the two is left.
            Core.subtract(low, picture, low);
            Core.subtract(picture, high, high);
            Mat excess = steps.make(out -> Core.max(low, high, out));
            Core.addWeighted(excess, 1, contrast, -FADING, 0, excess);
            return visible(excess, scratch);
        }
    }
}

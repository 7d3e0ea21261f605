package dev.portproof.vrt;

import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.Scalar;
import org.opencv.core.Size;
import org.opencv.imgproc.Imgproc;

/**
 * The structural similarity of Wang, Bovik, Sheikh and Simoncelli (2004), on luma at full size. As in scikit-image, it
 * is the mean over every 7×7 window inside the picture, with sample variances.
 */
final class Ssim {
    private static final int WINDOW = 7;
    private static final double C1 = Math.pow(0.01 * 255, 2);
    private static final double C2 = Math.pow(0.03 * 255, 2);
    /** Rows of windows at a time, which keeps the floating-point copies small. */
    private static final int STRIP = 128;

    private Ssim() {}

    static double of(Mat expected, Mat actual) {
        int side = Math.min(expected.rows(), expected.cols());
        int window = Math.min(WINDOW, side % 2 == 1 ? side : side - 1);
        int rows = expected.rows() - window + 1;
        double sum = 0;
        for (int top = 0; top < rows; top += STRIP) {
            int count = Math.min(STRIP, rows - top);
            try (Scratch scratch = new Scratch()) {
                Mat x = scratch.keep(expected.rowRange(top, top + count + window - 1));
                Mat y = scratch.keep(actual.rowRange(top, top + count + window - 1));
                boolean same = Core.norm(x, y, Core.NORM_INF) == 0;
                sum += count * (same ? 1 : mean(luma(x, scratch), luma(y, scratch), window, scratch));
            }
        }
        return sum / rows;
    }

    private static double mean(Mat x, Mat y, int window, Scratch scratch) {
        int edge = window / 2;
        UnaryOperator<Mat> average =
                values -> scratch.keep(scratch.make(out -> Imgproc.blur(values, out, new Size(window, window)))
                        .submat(edge, x.rows() - edge, edge, x.cols() - edge));
        BinaryOperator<Mat> times = (a, b) -> scratch.make(out -> Core.multiply(a, b, out));
        BinaryOperator<Mat> plus = (a, b) -> scratch.make(out -> Core.add(a, b, out));
        double sample = window * window / Math.max(1.0, window * window - 1);

        Mat meanX = average.apply(x);
        Mat meanY = average.apply(y);
        Mat product = times.apply(meanX, meanY);
        Mat squares = plus.apply(times.apply(meanX, meanX), times.apply(meanY, meanY));
        Mat covariance = average.apply(times.apply(x, y));
        Mat variances = average.apply(plus.apply(times.apply(x, x), times.apply(y, y)));
        Core.addWeighted(covariance, 2 * sample, product, -2 * sample, C2, covariance);
        Core.addWeighted(variances, sample, squares, -sample, C2, variances);
        product.convertTo(product, -1, 2, C1);
        Core.add(squares, new Scalar(C1), squares);
        Mat index = scratch.make(
                out -> Core.divide(times.apply(product, covariance), times.apply(squares, variances), out));
        return Core.mean(index).val[0];
    }

    private static Mat luma(Mat colour, Scratch scratch) {
        Mat precise = scratch.make(out -> colour.convertTo(out, CvType.CV_32F));
        return scratch.make(out -> Imgproc.cvtColor(precise, out, Imgproc.COLOR_BGR2GRAY));
    }
}

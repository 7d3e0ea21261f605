package dev.portproof.vrt;

import java.nio.file.Path;
import java.util.List;
import org.opencv.core.Core;
import org.opencv.core.Mat;
import org.opencv.core.MatOfByte;
import org.opencv.core.MatOfInt;
import org.opencv.imgcodecs.Imgcodecs;
import org.opencv.imgproc.Imgproc;

/** Compares and measures picture files. It may be called from several threads. */
public final class Pictures {
    /** A page whose height is no whole number of pixels is rounded up by one capture and down by another. */
    private static final int ROUNDING = 1;

    private Pictures() {}

    /** Compares two renderings by one platform, and writes a PNG to {@code diff} if they differ. */
    public static PictureComparison compare(Path expected, Path actual, Path diff) {
        try (Scratch scratch = new Scratch()) {
            Mat before = PictureFile.read(expected, scratch);
            Mat after = PictureFile.read(actual, scratch);
            PictureSize wanted = new PictureSize(before.cols(), before.rows());
            PictureSize got = new PictureSize(after.cols(), after.rows());
            if (Math.abs(wanted.width() - got.width()) > ROUNDING
                    || Math.abs(wanted.height() - got.height()) > ROUNDING) {
                return new PictureComparison.DifferentDevices(wanted, got);
            }
            List<String> notes = List.of();
            if (!wanted.equals(got)) {
                notes = List.of("Expected " + wanted + " pixels and got " + got + "; the part in both was compared.");
                int rows = Math.min(wanted.height(), got.height());
                int columns = Math.min(wanted.width(), got.width());
                // Copies, since OpenCV's filters read past the edge of a mere view.
                before = scratch.keep(
                        scratch.keep(before.submat(0, rows, 0, columns)).clone());
                after = scratch.keep(
                        scratch.keep(after.submat(0, rows, 0, columns)).clone());
            }
            Mat changed = Changes.between(before, after, scratch);
            double ratio = Core.countNonZero(changed) / (double) changed.total();
            double ssim = Ssim.of(before, after);
            if (ratio == 0) {
                return new PictureComparison.Compared(0, ssim, List.of(), null, notes);
            }
            List<Region> regions = Regions.of(changed);
            DiffPicture.write(diff, before, changed, regions);
            return new PictureComparison.Compared(ratio, ssim, regions, diff, notes);
        }
    }

    /** Whether nothing is drawn: the picture is one colour or a smooth gradient, with no edge that could be seen. */
    public static boolean isBlank(Path picture) {
        try (Scratch scratch = new Scratch()) {
            Mat colour = PictureFile.read(picture, scratch);
            Imgproc.morphologyEx(colour, colour, Imgproc.MORPH_GRADIENT, Changes.square(1, scratch));
            return Core.countNonZero(Changes.visible(colour, scratch)) == 0;
        }
    }

    /** The same pixels as a lossless WebP, which takes less than half the bytes of a screenshot's PNG. */
    public static byte[] compact(Path picture) {
        try (Scratch scratch = new Scratch()) {
            Mat colour = PictureFile.read(picture, scratch);
            MatOfByte webp = scratch.keep(new MatOfByte());
            // To OpenCV, a quality above 100 means lossless.
            Imgcodecs.imencode(".webp", colour, webp, scratch.keep(new MatOfInt(Imgcodecs.IMWRITE_WEBP_QUALITY, 101)));
            return webp.toArray();
        }
    }
}

package dev.portproof.vrt;

import dev.portproof.core.AtomicFiles;
import java.nio.file.Path;
import java.util.List;
import org.opencv.core.Mat;
import org.opencv.core.MatOfByte;
import org.opencv.core.Rect;
import org.opencv.core.Scalar;
import org.opencv.imgcodecs.Imgcodecs;
import org.opencv.imgproc.Imgproc;

/** Draws the expected picture faded, with its changed pixels in red and a blue box around each region. */
final class DiffPicture {
    private static final Scalar RED = new Scalar(48, 32, 230);
    private static final Scalar BLUE = new Scalar(220, 100, 0);
    private static final double INK = 0.25;
    private static final int MARGIN = 6;

    private DiffPicture() {}

    static void write(Path file, Mat expected, Mat changed, List<Region> regions) {
        try (Scratch scratch = new Scratch()) {
            Mat picture = scratch.make(out -> Imgproc.cvtColor(expected, out, Imgproc.COLOR_BGR2GRAY));
            picture.convertTo(picture, -1, INK, 255 * (1 - INK));
            Imgproc.cvtColor(picture, picture, Imgproc.COLOR_GRAY2BGR);
            picture.setTo(RED, changed);
            for (Region box : regions) {
                Rect around = new Rect(
                        box.x() - MARGIN, box.y() - MARGIN, box.width() + 2 * MARGIN, box.height() + 2 * MARGIN);
                Imgproc.rectangle(picture, around, BLUE, 2);
            }
            MatOfByte png = scratch.keep(new MatOfByte());
            Imgcodecs.imencode(".png", picture, png);
            AtomicFiles.write(file, png.toArray());
        }
    }
}

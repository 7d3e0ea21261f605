package dev.portproof.vrt;

import dev.portproof.core.AtomicFiles;
import java.nio.file.Path;
import java.util.List;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.MatOfByte;
import org.opencv.core.Point;
import org.opencv.core.Rect;
import org.opencv.core.Scalar;
import org.opencv.imgcodecs.Imgcodecs;
import org.opencv.imgproc.Imgproc;

/** Draws the expected picture on the left and the actual one on the right, with each region numbered on both. */
final class SideBySide {
    private static final Scalar PAPER = new Scalar(70, 64, 60);
    private static final Scalar WHITE = Scalar.all(255);
    private static final Scalar RED = new Scalar(48, 32, 230);
    private static final Scalar ORANGE = new Scalar(0, 110, 230);
    private static final Scalar YELLOW = new Scalar(160, 233, 255);
    private static final int MARGIN = 16;
    private static final int HEADING = 30;

    private SideBySide() {}

    static void write(Path file, Pixels expected, Pixels actual, int scale, List<Region> regions, List<Box> masks) {
        try (Scratch scratch = new Scratch()) {
            OpenCv.load();
            int margin = MARGIN * scale;
            int top = HEADING * scale;
            int height = top + Math.max(expected.height, actual.height) + margin;
            Mat sheet =
                    scratch.keep(new Mat(height, expected.width + actual.width + 3 * margin, CvType.CV_8UC3, PAPER));
            for (boolean left : new boolean[] {true, false}) {
                Pixels side = left ? expected : actual;
                int x = left ? margin : expected.width + 2 * margin;
                side.mat(scratch)
                        .copyTo(scratch.keep(sheet.submat(rect(side.box().moved(x, top)))));
                label(sheet, left ? "Expected" : "Actual", new Point(x, top - 10.0 * scale), 0.55 * scale, scale);
                masks.forEach(mask -> Imgproc.rectangle(sheet, rect(mask.moved(x, top)), YELLOW, Imgproc.FILLED));
                for (int i = regions.size() - 1; i >= 0; i--) {
                    Region region = regions.get(i);
                    Box box = (left ? region.box() : region.actual()).within(side.box());
                    number(sheet, box.grown(2 * scale).moved(x, top), i + 1, region.kind(), scale);
                }
            }
            MatOfByte png = scratch.keep(new MatOfByte());
            Imgcodecs.imencode(".png", sheet, png);
            AtomicFiles.write(file, png.toArray());
        }
    }

    private static void number(Mat sheet, Box box, int number, Region.Kind kind, int scale) {
        Scalar ink = kind == Region.Kind.MOVED ? ORANGE : RED;
        Imgproc.rectangle(sheet, rect(box), ink, scale);
        String digits = String.valueOf(number);
        int width = (5 + 9 * digits.length()) * scale;
        Box tag = new Box(Math.max(0, box.x() - width), box.y(), width, 15 * scale);
        Imgproc.rectangle(sheet, rect(tag), ink, Imgproc.FILLED);
        label(sheet, digits, new Point(tag.x() + 2.5 * scale, tag.bottom() - 3.0 * scale), 0.42 * scale, scale);
    }

    private static void label(Mat sheet, String text, Point at, double size, int stroke) {
        Imgproc.putText(sheet, text, at, Imgproc.FONT_HERSHEY_SIMPLEX, size, WHITE, stroke, Imgproc.LINE_AA);
    }

    static Rect rect(Box box) {
        return new Rect(box.x(), box.y(), box.width(), box.height());
    }
}

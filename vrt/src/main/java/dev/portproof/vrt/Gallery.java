package dev.portproof.vrt;

import dev.portproof.core.Problem;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.opencv.core.Core;
import org.opencv.core.Mat;
import org.opencv.core.Size;
import org.opencv.imgproc.Imgproc;

/** Pictures that an app owns. */
public final class Gallery {
    private final List<Path> files;

    public Gallery(List<Path> files) {
        this.files = List.copyOf(files);
    }

    /** The file of which the picture is a copy, by content. */
    public Optional<Path> original(Path picture) {
        try (Scratch scratch = new Scratch()) {
            Mat copy = small(picture, scratch);
            List<Path> unreadable = unreadable();
            return files.stream()
                    .filter(file -> !unreadable.contains(file))
                    .filter(file -> Core.norm(copy, small(file, scratch), Core.NORM_L1) < 4 * 3 * copy.total())
                    .findFirst();
        }
    }

    /** Files that could not be decoded. */
    public List<Path> unreadable() {
        return files.stream().filter(file -> !readable(file)).toList();
    }

    private static boolean readable(Path file) {
        try (Scratch scratch = new Scratch()) {
            return !small(file, scratch).empty();
        } catch (Problem.BadInput e) {
            return false;
        }
    }

    private static Mat small(Path file, Scratch scratch) {
        Mat whole = PictureFile.read(file, scratch);
        return scratch.make(out -> Imgproc.resize(whole, out, new Size(24, 24), 0, 0, Imgproc.INTER_AREA));
    }
}

package dev.portproof.vrt;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.opencv.core.Core;
import org.opencv.core.Mat;
import org.opencv.core.Rect;
import org.opencv.core.Scalar;
import org.opencv.imgproc.Imgproc;

/** Groups changed pixels into boxes. */
final class Regions {
    /** Changes up to twice this far apart are one region, which joins the words of a line at 3×. */
    private static final int HALF_GAP = 12;

    private Regions() {}

    /** The boxes, most changed pixels first. */
    static List<Region> of(Mat changed) {
        record Group(Region box, int pixels) {}
        try (Scratch scratch = new Scratch()) {
            Mat joined = scratch.make(out -> Imgproc.dilate(changed, out, Changes.square(HALF_GAP, scratch)));
            Mat labels = scratch.keep(new Mat());
            Mat stats = scratch.keep(new Mat());
            int count = Imgproc.connectedComponentsWithStats(joined, labels, stats, scratch.keep(new Mat()));
            List<Group> groups = new ArrayList<>();
            int[] stat = new int[4];
            for (int label = 1; label < count; label++) {
                stats.get(label, 0, stat);
                Rect loose = new Rect(stat[0], stat[1], stat[2], stat[3]);
                Mat own = scratch.keep(new Mat());
                Core.compare(scratch.keep(labels.submat(loose)), new Scalar(label), own, Core.CMP_EQ);
                Core.min(own, scratch.keep(changed.submat(loose)), own);
                Rect tight = Imgproc.boundingRect(own);
                Region box = new Region(loose.x + tight.x, loose.y + tight.y, tight.width, tight.height);
                groups.add(new Group(box, Core.countNonZero(own)));
            }
            return groups.stream()
                    .sorted(Comparator.comparingInt((Group group) -> -group.pixels())
                            .thenComparingInt(group -> group.box().y())
                            .thenComparingInt(group -> group.box().x()))
                    .map(Group::box)
                    .toList();
        }
    }
}

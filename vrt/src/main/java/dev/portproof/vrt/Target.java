package dev.portproof.vrt;

/** A picture whose original is sought, sampled for a glance and for a close look. */
final class Target {
    private static final int ROUGH_CELLS = 8;
    private static final int FINE_CELLS = 32;

    final Thumbnail view;
    final Grid fine;
    private final Grid rough;

    Target(Thumbnail view) {
        this.view = view;
        rough = view.rough.sample(Frame.WHOLE, ROUGH_CELLS, ROUGH_CELLS);
        fine = view.fine().sample(Frame.WHOLE, cells(view.size.width()), cells(view.size.height()));
    }

    double roughDistance(Thumbnail asset, Frame frame) {
        return new Difference(rough, asset.rough.sample(frame, ROUGH_CELLS, ROUGH_CELLS), asset.template).squared();
    }

    /** A cell takes in a few pixels, so that the way of resampling them does not show. */
    private static int cells(int pixels) {
        return Math.max(4, Math.min(FINE_CELLS, pixels * 2 / 5));
    }
}

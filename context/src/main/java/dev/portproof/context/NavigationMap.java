package dev.portproof.context;

import dev.portproof.core.Json;
import dev.portproof.facts.Edge;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Draws the navigation as trees that grow to the right. A second way to a screen ends in its name rather than running
 * across the page to its box, so no lines cross however dense the graph is.
 */
public final class NavigationMap {
    private static final int MARGIN = 20;
    private static final int ROW = 36;
    private static final int BOX = 26;
    private static final int WAY = 84;
    private static final int BEND = 14;
    private static final int PADDING = 10;
    /** The type is monospaced, so that a name's width is known without a font. */
    private static final int LETTER = 8;

    private static final int LEGEND_WIDTH = 540;

    private final Function<String, Box> boxes;
    private final List<Integer> columns = new ArrayList<>();
    private final StringBuilder shapes = new StringBuilder();
    private int y = MARGIN + ROW;

    /** A way to a screen. It starts at none where it is the app's root or a tab. */
    public record Way(@Nullable String from, String to, Edge.Kind kind) {
        static Way of(Edge edge) {
            return new Way(edge.from(), edge.to(), edge.kind());
        }
    }

    /**
     * How a screen is drawn.
     *
     * @param tone its {@code data-tone}, by which a page around the map colours it; may be empty
     * @param mark a sign before its name; may be empty
     */
    public record Box(String href, String tone, String mark) {}

    private NavigationMap(Function<String, Box> boxes) {
        this.boxes = boxes;
    }

    /** An {@code svg} element, which may stand alone or in a page. */
    public static String svg(String app, List<String> screens, List<Way> ways, Function<String, Box> boxes) {
        return svg(app, new ScreenTree(screens, ways), boxes);
    }

    static String svg(String app, ScreenTree tree, Function<String, Box> boxes) {
        NavigationMap map = new NavigationMap(boxes);
        tree.roots().forEach(root -> map.measure(root, 0));
        tree.roots().forEach(root -> map.draw(root, 0, MARGIN, map.y));
        int width = Math.max(map.left(map.columns.size()) - WAY, LEGEND_WIDTH) + MARGIN;
        return Resources.text("map.svg").formatted(width, map.y, escape(app), map.shapes);
    }

    private void measure(ScreenTree.Node node, int depth) {
        if (columns.size() == depth) {
            columns.add(0);
        }
        columns.set(depth, Math.max(columns.get(depth), width(node)));
        node.children().forEach(child -> measure(child, depth + 1));
    }

    /** Draws a node on the next free row, with the way to it from a point, and then its children. */
    private void draw(ScreenTree.Node node, int depth, int fromX, int fromY) {
        int x = left(depth);
        int row = y;
        String kind = node.way() == null ? "no way" : Json.word(node.way().kind());
        if (node.way() != null) {
            int bend = x - WAY + BEND;
            add("<path class='way' d='M%s %sH%sV%s'/>".formatted(fromX, fromY, bend, row));
            add("<path class='way %s' d='M%s %sH%s'/>".formatted(kind, bend, row, x - 6));
            add("<path class='head' d='M%s %sl-7 -4v8z'/>".formatted(x, row));
        }
        add("<text class='kind' x='%s' y='%s'>%s</text>".formatted(x - WAY + BEND + 6, row - 5, kind));
        Box box = boxes.apply(node.screen());
        add("<a class='%s' href='%s'%s>"
                .formatted(
                        node.again() ? "again" : "box",
                        escape(box.href()),
                        box.tone().isEmpty() ? "" : " data-tone='" + escape(box.tone()) + "'"));
        if (!node.again()) {
            add("<rect x='%s' y='%s' width='%s' height='%s' rx='6'/>".formatted(x, row - BOX / 2, width(node), BOX));
        }
        add("<text x='%s' y='%s'>%s</text></a>".formatted(x + PADDING, row + 4, escape(label(node))));
        node.children().forEach(child -> draw(child, depth + 1, x + width(node), row));
        y = Math.max(y, row + ROW);
    }

    private int left(int depth) {
        return MARGIN
                + WAY
                + columns.stream().limit(depth).mapToInt(width -> width + WAY).sum();
    }

    private String label(ScreenTree.Node node) {
        return node.again() ? node.screen() : (boxes.apply(node.screen()).mark() + " " + node.screen()).strip();
    }

    private int width(ScreenTree.Node node) {
        // From U+2E80 on, most letters take two cells.
        return label(node)
                        .codePoints()
                        .map(letter -> letter < 0x2E80 ? LETTER : 2 * LETTER)
                        .sum()
                + 2 * PADDING;
    }

    private void add(String shape) {
        shapes.append(shape).append('\n');
    }

    private static String escape(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Cs}\\uFFFE\\uFFFF]", " ")
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace("'", "&#39;")
                .replace(">", "&gt;");
    }
}

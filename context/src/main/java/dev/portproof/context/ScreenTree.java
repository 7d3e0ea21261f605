package dev.portproof.context;

import dev.portproof.context.NavigationMap.Way;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The navigation graph unfolded into trees, with each screen at the end of its shortest way from launch. */
final class ScreenTree {
    /**
     * A screen, or a further way to one that has its place elsewhere.
     *
     * @param way null where no way from launch is known
     */
    record Node(String screen, @Nullable Way way, boolean again, List<Node> children) {}

    private final List<Way> edges;
    private final Set<String> placed = new HashSet<>();
    private final List<Node> roots = new ArrayList<>();
    private final List<Node> order = new ArrayList<>();

    ScreenTree(List<String> screens, List<Way> edges) {
        this.edges = edges;
        grow(waysFrom(null), roots);
        Set<String> targets = edges.stream().map(Way::to).collect(Collectors.toSet());
        List<String> rest =
                screens.stream().sorted(Comparator.comparing(targets::contains)).toList();
        for (String screen : rest) {
            if (placed.add(screen)) {
                Node root = new Node(screen, null, false, new ArrayList<>());
                roots.add(root);
                order.add(root);
                grow(waysFrom(screen), root.children());
            }
        }
    }

    List<Node> roots() {
        return roots;
    }

    /** Each screen once, and after the screen that leads to it. */
    List<Node> order() {
        return order;
    }

    private void grow(List<Way> ways, List<Node> into) {
        int next = order.size();
        place(ways, into);
        for (; next < order.size(); next++) {
            place(waysFrom(order.get(next).screen()), order.get(next).children());
        }
    }

    private void place(List<Way> ways, List<Node> into) {
        Set<List<Object>> seen = new HashSet<>();
        for (Way way : ways) {
            if (seen.add(List.of(way.to(), way.kind()))) {
                Node node = new Node(way.to(), way, !placed.add(way.to()), new ArrayList<>());
                into.add(node);
                if (!node.again()) {
                    order.add(node);
                }
            }
        }
    }

    private List<Way> waysFrom(@Nullable String screen) {
        return edges.stream()
                .filter(edge -> Objects.equals(edge.from(), screen))
                .toList();
    }
}

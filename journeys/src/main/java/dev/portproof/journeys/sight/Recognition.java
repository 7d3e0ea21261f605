package dev.portproof.journeys.sight;

import dev.portproof.core.Bounds;
import dev.portproof.core.Element;
import dev.portproof.core.Snapshot;
import dev.portproof.facts.Edge;
import dev.portproof.facts.Facts;
import dev.portproof.facts.Screen;
import dev.portproof.facts.State;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Recognises screens and states by their locked content. */
public final class Recognition {
    private static final double MOSTLY = 0.7;

    private final Facts facts;
    private final Map<String, List<Mark>> marks = new HashMap<>();
    private final List<Words> tabLabels;
    private final List<Words> titles;

    public Recognition(Facts facts) {
        this.facts = facts;
        facts.screens().forEach(screen -> marks.put(screen.id(), Mark.of(screen)));
        tabLabels = facts.navigation().stream()
                .filter(edge -> edge.kind() == Edge.Kind.TAB)
                .map(Edge::label)
                .distinct()
                .map(Words::of)
                .toList();
        titles = marks.values().stream()
                .flatMap(List::stream)
                .filter(mark -> mark.job() == Mark.Job.TITLE)
                .map(Mark::words)
                .toList();
    }

    public Page page(Snapshot snapshot) {
        return new Page(snapshot, tabLabels, titles);
    }

    public Reading read(Screen screen, Snapshot snapshot) {
        return read(screen, page(snapshot));
    }

    private Reading read(Screen screen, Page page) {
        return new Reading(screen, marks.getOrDefault(screen.id(), List.of()), page);
    }

    /** Whether the state surely shows any words. */
    public boolean hasWords(Screen screen, State state) {
        return marks.getOrDefault(screen.id(), List.of()).stream().anyMatch(mark -> mark.demanded(state));
    }

    /** Whether the state surely shows words that none of its siblings can. */
    public boolean hasOwnWords(Screen screen, State state) {
        return marks.getOrDefault(screen.id(), List.of()).stream()
                .anyMatch(mark -> mark.demanded(state) && mark.states().size() == 1);
    }

    public Sighting sight(Expectation expected, Snapshot after) {
        Page page = page(after);
        Set<List<?>> old = looks(page(expected.before())).collect(Collectors.toSet());
        Predicate<Element> isNew = element -> !old.contains(look(element));
        List<Fit> fits = new ArrayList<>();
        for (Screen screen : facts.screens()) {
            Reading reading = read(screen, page);
            screen.states()
                    .forEach(state -> fits.add(
                            new Fit(reading, state, isNew, expected.screens().contains(screen.id()))));
        }
        double kept =
                old.isEmpty() ? 0 : looks(page).distinct().filter(old::contains).count() / (double) old.size();
        boolean changed = kept < 1 || page.content().stream().anyMatch(isNew);
        return new Choice(expected, fits, kept >= MOSTLY, changed).sighting(page);
    }

    private static Stream<List<?>> looks(Page page) {
        return page.content().stream().map(Recognition::look);
    }

    /** What stays the same about an element while its page scrolls. */
    private static List<?> look(Element element) {
        Bounds bounds = element.bounds();
        return List.of(
                element.role(),
                String.valueOf(element.label()),
                Math.round(bounds.x()),
                Math.round(bounds.width()),
                Math.round(bounds.height()));
    }
}

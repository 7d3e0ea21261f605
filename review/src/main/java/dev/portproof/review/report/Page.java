package dev.portproof.review.report;

import dev.portproof.context.NavigationMap;
import dev.portproof.core.Finding;
import dev.portproof.core.Json;
import dev.portproof.core.Severity;
import dev.portproof.journeys.Trip;
import dev.portproof.verify.Result;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A result, sorted and grouped the way the templates show it. */
final class Page {
    final Result result;
    final Totals totals;
    final List<Row> rows;
    private final List<Item> items = new ArrayList<>();

    /** One screen and its states. */
    record Row(String screen, List<Cell> cells) {
        Outcome worst() {
            return Collections.min(cells.stream().map(Cell::outcome).toList());
        }
    }

    /**
     * One difference, however many states show it.
     *
     * @param cells those of {@code states} that are in the grid
     */
    record Item(String anchor, Finding finding, List<String> states, List<Cell> cells) {}

    Page(Result result) {
        this.result = result;
        this.totals = new Totals(result);
        List<Cell> cells = Cell.of(result);
        this.rows = grouped(cells.stream(), cell -> cell.coverage().screen()).entrySet().stream()
                .map(screen -> new Row(screen.getKey(), screen.getValue()))
                .sorted(Comparator.comparing(Row::worst))
                .toList();
        Stream<Finding> worstFirst = result.findings().stream().sorted(Comparator.comparing(Finding::severity));
        grouped(worstFirst, Page::withoutState).forEach((difference, findings) -> {
            List<String> states = findings.stream()
                    .map(Finding::state)
                    .filter(Objects::nonNull)
                    .distinct()
                    .toList();
            items.add(new Item(
                    "finding-" + (items.size() + 1),
                    difference,
                    states,
                    cells.stream().filter(cell -> states.contains(cell.id())).toList()));
        });
    }

    /** Every state, in the order of the grid. */
    List<Cell> cells() {
        return rows.stream().flatMap(row -> row.cells().stream()).toList();
    }

    List<Item> items(Severity... severities) {
        return items.stream()
                .filter(item -> List.of(severities).contains(item.finding().severity()))
                .toList();
    }

    /** The states that were not checked, with those together that share a reason and a remedy. */
    Collection<List<Cell>> unchecked() {
        Stream<Cell> unchecked = cells().stream()
                .filter(cell -> cell.outcome() == Outcome.UNREACHED || cell.outcome() == Outcome.WAIVED)
                .sorted(Comparator.comparing(Cell::outcome));
        return grouped(
                        unchecked,
                        cell -> Arrays.asList(
                                cell.outcome(),
                                cell.coverage().reason(),
                                cell.coverage().remedy()))
                .values();
    }

    /** Each step that has a picture, with the steps after it that have none. */
    static List<List<Trip.Frame>> byPicture(List<Trip.Frame> steps) {
        List<List<Trip.Frame>> groups = new ArrayList<>();
        for (Trip.Frame step : steps) {
            if (step.picture() != null || groups.isEmpty()) {
                groups.add(new ArrayList<>());
            }
            groups.get(groups.size() - 1).add(step);
        }
        return groups;
    }

    /** A style sheet or script of this package, to be put into the page as it is. */
    static String resource(String name) {
        try (InputStream bytes = Objects.requireNonNull(Page.class.getResourceAsStream(name), name)) {
            return new String(bytes.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Finding withoutState(Finding f) {
        return new Finding(
                f.check(), f.severity(), null, f.message(), f.expected(), f.actual(), f.source(), f.remedy());
    }

    private static <K, T> Map<K, List<T>> grouped(Stream<T> values, Function<T, K> key) {
        return values.collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()));
    }

    /** The navigation as an {@code svg} element, in which each screen has the colour of its worst state and links to it. */
    String map() {
        Map<String, NavigationMap.Box> boxes = new LinkedHashMap<>();
        for (Row row : rows) {
            Cell worst = Collections.min(row.cells(), Comparator.comparing(Cell::outcome));
            String seen = row.cells().stream().filter(Cell::seen).count() + "/"
                    + row.cells().size();
            boxes.put(
                    row.screen(),
                    new NavigationMap.Box(
                            "#" + worst.anchor(),
                            Json.word(worst.outcome()),
                            worst.outcome().mark() + " " + seen));
        }
        return NavigationMap.svg(
                result.run().app(),
                List.copyOf(boxes.keySet()),
                result.navigation().stream()
                        .map(link -> new NavigationMap.Way(link.from(), link.to(), link.kind()))
                        .toList(),
                screen -> boxes.getOrDefault(screen, new NavigationMap.Box("#screens", "none", "")));
    }
}

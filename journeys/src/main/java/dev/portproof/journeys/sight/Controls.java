package dev.portproof.journeys.sight;

import dev.portproof.core.Element;
import dev.portproof.facts.Action;
import dev.portproof.facts.Field;
import dev.portproof.facts.Template;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds what a user would tap to perform an action. */
public final class Controls {
    private static final int MOST_ROWS = 8;
    private static final int MOST_GUESSES = 8;
    private static final int ICON_SIZE = 48;
    private static final Words WAYS_OUT =
            Words.of(null, List.of("Cancel", "Close", "Done", "OK", "Dismiss", "Not now"));

    private static final Words WAYS_ON =
            Words.of(null, List.of("Skip", "Continue", "Next", "Get started", "Got it", "Accept"));

    private final Reading reading;
    private final Page page;

    public Controls(Reading reading) {
        this.reading = reading;
        this.page = reading.page();
    }

    /**
     * What to try for an action, the likeliest first.
     *
     * @param guessed whether nothing but their looks speaks for them
     */
    public record Candidates(List<Element> elements, boolean guessed) {}

    public Candidates candidates(Action action) {
        List<Element> known = matching(action);
        if (known.isEmpty() && isWorded(action)) {
            known = reading
                    .nearMiss(Words.of(action.label()))
                    .map(Phrase::first)
                    .filter(near -> page.control(near).isPresent())
                    .stream()
                    .toList();
        }
        if (!known.isEmpty()) {
            return new Candidates(known.stream().limit(MOST_ROWS).toList(), false);
        }
        List<Element> unclaimed = unclaimed(action);
        if (action.repeated() && !isWorded(action) && !action.iconOnly()) {
            return new Candidates(
                    Rows.likely(reading, unclaimed).stream().limit(MOST_ROWS).toList(), true);
        }
        boolean icon = action.iconOnly() || (action.label() == null && action.symbol() != null);
        // An action that is not always there may be rightly absent, and then no other control stands in for it.
        Stream<Element> guesses = icon
                ? icons(unclaimed)
                : action.always() || !isWorded(action) ? Rows.loners(unclaimed).stream() : Stream.empty();
        return new Candidates(guesses.map(this::handle).limit(MOST_GUESSES).toList(), true);
    }

    /** Whether the action's label has words of its own. */
    public static boolean isWorded(Action action) {
        return action.label() != null && Template.hasWords(action.label());
    }

    /** The elements that carry the action's identifier, label or one of its samples; controls first. */
    public List<Element> matching(Action action) {
        Words words = Words.of(action.label(), action.samples());
        Stream<Element> identified = page.content().stream()
                .filter(element -> element.id() != null && element.id().equals(action.identifier()));
        Stream<Element> labelled = Stream.concat(page.painted(words).stream(), page.named(words).stream())
                .map(Phrase::first)
                .filter(element -> element.role() != Element.Role.FIELD
                        && (page.control(element).isPresent() || !isTitle(element)));
        Stream<Element> alert = page.hasSystemAlert() ? systemButton(action).stream() : Stream.empty();
        Stream<Element> back = page.onBackButton(words) ? page.backButton().stream() : Stream.empty();
        Map<Element, Element> byControl = new LinkedHashMap<>();
        Stream.of(identified, alert, labelled, back)
                .flatMap(Function.identity())
                .forEach(element -> byControl.putIfAbsent(page.control(element).orElse(element), element));
        List<Element> controls = byControl.values().stream()
                .filter(element -> page.control(element).isPresent())
                .toList();
        // A plain text may still take taps, through a listener on the whole page.
        return controls.isEmpty()
                ? byControl.values().stream()
                        .sorted(Comparator.comparing((Element text) ->
                                !String.valueOf(text.label()).strip().equals(action.label())))
                        .toList()
                : controls;
    }

    private Optional<Element> systemButton(Action action) {
        List<Element> buttons =
                page.content().stream().filter(Element::operable).toList();
        boolean declines = action.effects().isEmpty() && WAYS_OUT.matches(Words.fold(String.valueOf(action.label())));
        return buttons.stream().skip(declines ? buttons.size() - 1 : 0).findFirst();
    }

    private boolean isTitle(Element element) {
        return element.has(Element.Trait.HEADING)
                || reading.marks().stream()
                        .filter(mark -> mark.job() == Mark.Job.TITLE)
                        .flatMap(mark -> reading.places(mark).stream().limit(1))
                        .anyMatch(title -> title.elements().contains(element));
    }

    public boolean enabled(Element element) {
        return page.control(element)
                .filter(control -> control.has(Element.Trait.DISABLED))
                .isEmpty();
    }

    /** The buttons that belong to no other action with a label of its own. */
    List<Element> unclaimed(@Nullable Action action) {
        Set<Element> claimed = reading.screen().actions().stream()
                .filter(other -> !other.equals(action) && (isWorded(other) || !other.repeated()))
                .flatMap(other -> matching(other).stream())
                .flatMap(element -> page.control(element).stream())
                .collect(Collectors.toSet());
        return page.content().stream()
                .filter(element -> element.role() == Element.Role.BUTTON && !claimed.contains(element))
                .toList();
    }

    /** The top left corner comes last, as it usually leads back. */
    private Stream<Element> icons(List<Element> unclaimed) {
        // Where one listener serves the whole page, nothing says which icons take taps.
        boolean unmarked =
                page.snapshot().elements().stream().noneMatch(element -> element.role() == Element.Role.BUTTON);
        Stream<Element> icons = unmarked
                ? page.content().stream().filter(this::isLooseIcon)
                : unclaimed.stream().filter(this::isIcon);
        return icons.sorted(Comparator.comparing(
                icon -> Page.inTopBar(icon) && icon.bounds().x() < ICON_SIZE));
    }

    private boolean isLooseIcon(Element element) {
        boolean drawn = element.role() == Element.Role.IMAGE
                || (element.role() == Element.Role.TEXT
                        && String.valueOf(element.label()).codePoints().noneMatch(Character::isLetterOrDigit));
        return drawn && Math.max(element.bounds().width(), element.bounds().height()) <= ICON_SIZE;
    }

    private boolean isIcon(Element control) {
        return Rows.texts(page, control)
                .noneMatch(text -> String.valueOf(text.label()).codePoints().anyMatch(Character::isLetter));
    }

    private Element handle(Element control) {
        return Rows.texts(page, control).findFirst().orElse(control);
    }

    /** The control that closes an alert or a sheet, or goes back from a pushed page. */
    public static Optional<Element> wayOut(Page page) {
        return page.backButton()
                .or(() -> Stream.concat(page.painted(WAYS_OUT).stream(), page.named(WAYS_OUT).stream())
                        .map(Phrase::first)
                        .reduce((first, later) -> page.hasSystemAlert() ? later : first));
    }

    /** The control that leads past a welcome page: its only one, or one with the usual words. */
    public static Optional<Element> wayOn(Page page) {
        List<Element> controls =
                page.content().stream().filter(Element::operable).toList();
        if (controls.stream().anyMatch(control -> control.role() == Element.Role.FIELD)) {
            return Optional.empty();
        }
        return page.named(WAYS_ON).stream()
                .map(Phrase::first)
                .findFirst()
                .or(() -> controls.stream()
                        .filter(control -> controls.size() == 1)
                        .findFirst());
    }

    /** The fields on the page that the fact describes, or else those that no other fact does. */
    public List<Element> fields(Field field) {
        List<Element> named = named(field);
        Set<Element> claimed = reading.screen().fields().stream()
                .flatMap(other -> named(other).stream())
                .collect(Collectors.toSet());
        return named.isEmpty()
                ? page.content().stream()
                        .filter(element -> element.role() == Element.Role.FIELD && !claimed.contains(element))
                        .toList()
                : named;
    }

    private List<Element> named(Field field) {
        List<Element> labelled =
                page.named(Words.of(field.label())).stream().map(Phrase::first).toList();
        return page.content().stream()
                .filter(element -> element.role() == Element.Role.FIELD)
                .filter(element -> labelled.contains(element)
                        || (element.id() != null && element.id().equals(field.identifier())))
                .toList();
    }

    /** Which of the action's candidates is the next row of the same list as this one. */
    public OptionalInt nextRow(Action action, int choice) {
        List<Element> rows = candidates(action).elements().stream()
                .map(row -> page.control(row).orElse(row))
                .toList();
        return IntStream.range(choice + 1, rows.size())
                .filter(other ->
                        Rows.groups(List.of(rows.get(choice), rows.get(other))).size() == 1)
                .findFirst();
    }
}

package dev.portproof.verify;

import dev.portproof.core.Finding;
import dev.portproof.core.Json;
import dev.portproof.facts.Action;
import dev.portproof.facts.Screen;
import dev.portproof.facts.Template;
import dev.portproof.facts.Text;
import dev.portproof.journeys.sight.Page;
import dev.portproof.journeys.sight.Phrase;
import dev.portproof.journeys.sight.Reading;
import dev.portproof.journeys.sight.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Words that a state always shows on iOS, and that a user of the port cannot see. */
final class MissingText implements Check {
    @Override
    public Stream<Finding> findings(Observed observed) {
        Set<List<?>> reported = new HashSet<>();
        return observed.covered().flatMap(covered -> {
            List<Action> absent = MissingAction.absent(covered);
            return covered.screen().texts().stream()
                    .filter(text -> text.always() && text.shownIn(covered.state()) && Template.hasWords(text.value()))
                    .filter(text -> covered.readings().stream().noneMatch(reading -> shows(reading, text)))
                    .filter(text -> !wentWithItsControl(covered.screen(), text, absent))
                    // A view that several screens share is mended once.
                    .filter(text -> reported.add(List.of(text.value(), text.source())))
                    .map(text -> finding(covered, text));
        });
    }

    private static boolean shows(Reading reading, Text text) {
        Page page = reading.page();
        Words words = Words.of(text);
        boolean painted = !page.painted(words).isEmpty() || page.onBackButton(words);
        boolean named = !page.named(words).isEmpty();
        return switch (text.role()) {
            case TITLE -> !page.titled(words).isEmpty();
            case HEADER, BODY -> painted;
            case PLACEHOLDER -> painted || named;
            case LABEL -> painted || page.hasSystemAlert() || mayGoUnpainted(reading.screen(), text, named);
        };
    }

    private static boolean mayGoUnpainted(Screen screen, Text text, boolean named) {
        return screen.actions().stream()
                        .filter(action -> text.value().equals(action.label()))
                        .anyMatch(action -> action.iconOnly() || (named && action.control() == Action.Control.PICKER))
                || (named
                        && screen.fields().stream()
                                .anyMatch(field -> text.value().equals(field.label())));
    }

    /** A control may carry more texts than its label, and the facts do not say which. */
    private static boolean wentWithItsControl(Screen screen, Text text, List<Action> absent) {
        boolean labelsOne =
                screen.actions().stream().anyMatch(action -> text.value().equals(action.label()));
        return text.role() == Text.Role.LABEL
                && absent.stream().anyMatch(action -> !labelsOne || text.value().equals(action.label()));
    }

    private static Finding finding(Observed.Covered covered, Text text) {
        Reading reading = covered.readings().get(0);
        Words words = Words.of(text);
        Optional<String> unseen = reading.page().unseen(words).map(MissingText::whyUnseen);
        Optional<String> near = reading.nearMiss(words).map(Phrase::text);
        String quoted = "“" + text.value() + "”";
        return new Finding(
                "missing-text",
                covered.weight(text),
                covered.state().id(),
                covered.state().id() + " does not show " + (text.role() == Text.Role.TITLE ? "its title " : "") + quoted
                        + (text.value().matches("(?s).*[.?!…]") ? "" : "."),
                text.value(),
                near.or(() -> unseen).orElse("Nothing like it"),
                text.source(),
                near.map(found -> "Change “" + found + "” to " + quoted + ".")
                        .orElse(
                                unseen.isPresent()
                                        ? "Paint " + quoted + " where a user can see it."
                                        : "Add " + quoted + " to the screen."));
    }

    static String whyUnseen(Phrase phrase) {
        return "It is in the page, but " + Json.word(phrase.first().visibility());
    }
}

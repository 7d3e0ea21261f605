package dev.portproof.journeys.sight;

import dev.portproof.core.Element;
import dev.portproof.facts.Action;
import java.util.List;
import java.util.Optional;

/** Finds the controls on a page that no locked action accounts for. */
public final class Extras {
    private Extras() {}

    /** The buttons and links, without the way back, the tabs, and rows that may be a locked list's. */
    public static List<Element> on(Reading reading) {
        List<Element> buttons = new Controls(reading)
                .unclaimed(null).stream()
                        .filter(button -> !button.has(Element.Trait.DISABLED) && !inCorner(button))
                        .toList();
        boolean listed = reading.screen().actions().stream().anyMatch(Action::repeated);
        return Rows.groups(buttons).stream()
                .filter(group -> group.size() == 1 || !listed)
                .flatMap(group -> group.stream().limit(2))
                .toList();
    }

    /** The unnamed control where a back button would be. */
    public static Optional<Element> corner(Reading reading) {
        return new Controls(reading)
                .unclaimed(null).stream().filter(Extras::inCorner).findFirst();
    }

    private static boolean inCorner(Element button) {
        return Page.inTopBar(button)
                && button.bounds().x() < 40
                && button.bounds().width() < 200;
    }
}

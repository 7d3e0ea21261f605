package dev.portproof.journeys;

import dev.portproof.core.Element;
import dev.portproof.core.SettingsFile;
import dev.portproof.core.Snapshot;
import dev.portproof.devices.Driver;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Takes the settings' setup steps on an app that has just started. */
record Setup(Driver driver, Watch watch) {
    Deed run(List<Chore> chores) {
        List<String> typed = new ArrayList<>();
        Chore focus = null;
        for (Chore chore : chores) {
            Chore target = switch (chore.kind()) {
                case TAP_ON, ASSERT_VISIBLE -> chore;
                case INPUT_TEXT -> focus;
                case LAUNCH_APP, PRESS_KEY, HIDE_KEYBOARD, OPEN_LINK -> null;
            };
            Snapshot screen = watch.until(
                    snapshot -> target == null || target.find(snapshot).isPresent(), Duration.ZERO);
            Optional<Element> found = Optional.ofNullable(target).flatMap(named -> named.find(screen));
            switch (chore.kind()) {
                case PRESS_KEY -> driver.press(Driver.Key.ENTER);
                case OPEN_LINK -> driver.open(chore.argument());
                case LAUNCH_APP, HIDE_KEYBOARD -> {}
                case TAP_ON, ASSERT_VISIBLE -> {
                    if (found.isEmpty() && !chore.optional()) {
                        return failed(chore, "found no “" + chore.argument() + "”");
                    } else if (found.isPresent() && chore.kind() == Chore.Kind.TAP_ON) {
                        driver.touch(found.get(), Driver.Touch.TAP);
                        focus = chore;
                    }
                }
                case INPUT_TEXT -> {
                    Optional<Element> field = found.flatMap(tapped -> fieldAt(tapped, screen));
                    if (field.isEmpty()) {
                        return failed(chore, "follows no tap on a field");
                    }
                    driver.type(field.get(), chore.argument());
                    typed.addAll(field.get().has(Element.Trait.SECURE) ? List.of() : List.of(chore.argument()));
                }
            }
        }
        if (focus != null && chores.get(chores.size() - 1).kind() != Chore.Kind.ASSERT_VISIBLE) {
            awaitAnswer(focus);
        }
        return Deed.typed("Open the app and take the setup steps", typed);
    }

    /** A sign-in page is a screen of the app too, and would be taken for the end while the port is still at work. */
    private void awaitAnswer(Chore lastTap) {
        watch.until(
                screen -> lastTap.find(screen).isEmpty()
                        && screen.seen()
                                .noneMatch(element ->
                                        element.has(Element.Trait.SECURE) || element.role() == Element.Role.PROGRESS),
                Duration.ZERO);
    }

    /** The field itself, or the one that follows its label. */
    private static Optional<Element> fieldAt(Element tapped, Snapshot screen) {
        return screen.seen()
                .filter(element -> element.role() == Element.Role.FIELD && element.index() >= tapped.index())
                .findFirst();
    }

    private static Deed failed(Chore chore, String why) {
        return Deed.failed(
                Taken.Outcome.ABSENT,
                "The setup step on line " + chore.line() + " of " + SettingsFile.NAME + " " + why);
    }
}

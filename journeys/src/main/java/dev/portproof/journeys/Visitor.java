package dev.portproof.journeys;

import dev.portproof.core.Element;
import dev.portproof.core.Snapshot;
import dev.portproof.core.Viewport;
import dev.portproof.devices.Driver;
import dev.portproof.facts.Action;
import dev.portproof.facts.Edge;
import dev.portproof.facts.Facts;
import dev.portproof.facts.Field;
import dev.portproof.facts.Screen;
import dev.portproof.facts.State;
import dev.portproof.journeys.sight.Controls;
import dev.portproof.journeys.sight.Expectation;
import dev.portproof.journeys.sight.Page;
import dev.portproof.journeys.sight.Phrase;
import dev.portproof.journeys.sight.Recognition;
import dev.portproof.journeys.sight.Sighting;
import dev.portproof.journeys.sight.Words;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Takes steps on one running app. */
final class Visitor {
    private static final int MOST_STEPS_BACK = 8;

    private final Facts facts;
    private final Recognition recognition;
    private final Driver driver;
    private final Watch watch;
    private final Set<String> hoped = new HashSet<>();
    private Watch.View view;
    private boolean touched;

    /** What was done with the fingers. */
    private record Deed(Taken.Outcome outcome, String words, int choices, boolean guessed) {
        static Deed of(Taken.Outcome outcome, String words) {
            return new Deed(outcome, words, 1, false);
        }
    }

    Visitor(Facts facts, Recognition recognition, Driver driver, Viewport viewport, Patience patience) {
        this.facts = facts;
        this.recognition = recognition;
        this.driver = driver;
        this.watch = new Watch(driver, recognition, facts, patience);
        this.view = new Watch.View(Snapshot.empty(viewport), Sighting.of(Sighting.Kind.BLANK, null));
    }

    Snapshot snapshot() {
        return view.snapshot();
    }

    Taken take(Step step) {
        Deed deed = perform(step);
        touched |= !(step instanceof Step.Launch || step instanceof Step.Disturb);
        Driver.Log log = driver.drainLog();
        return new Taken(
                step,
                deed.outcome(),
                deed.words(),
                deed.choices(),
                deed.guessed(),
                view.sighting(),
                log.requests(),
                log.errors());
    }

    private Deed perform(Step step) {
        if (step instanceof Step.Tab tab) {
            return tab(tab);
        } else if (step instanceof Step.Act act) {
            return act(act);
        } else if (step instanceof Step.Fill fill) {
            return fill(fill);
        } else if (step instanceof Step.Enter enter) {
            return enter(enter);
        } else if (step instanceof Step.Return back) {
            return goBack(back);
        } else if (step instanceof Step.Disturb disturb) {
            return disturb(disturb);
        }
        driver.launch();
        return done(step, "Open the app");
    }

    private Deed tab(Step.Tab tab) {
        Optional<Element> control = findTab(tab.label());
        if (control.isEmpty()) {
            return Deed.of(Taken.Outcome.ABSENT, "Look for the tab “" + tab.label() + "”");
        }
        driver.touch(control.get(), Driver.Touch.TAP);
        return done(tab, "Tap the tab “" + tab.label() + "”");
    }

    /** Tabs need not stand in one line: a port may put them in a column. */
    private Optional<Element> findTab(String label) {
        Page page = recognition.page(snapshot());
        Words words = Words.of(label);
        return page.tab(words)
                .or(() -> page.hasTabBar()
                        ? Optional.empty()
                        : page.named(words).stream()
                                .map(Phrase::first)
                                .filter(Element::operable)
                                .findFirst());
    }

    private Deed act(Step.Act act) {
        Screen screen = facts.screen(act.screen()).orElseThrow();
        Action action = screen.action(act.action()).orElseThrow();
        String name = Wording.of(action);
        if (action.gesture() == Action.Gesture.SUBMIT) {
            driver.press(Driver.Key.ENTER);
            return done(act, "Press the return key");
        }
        if (action.gesture() != Action.Gesture.TAP
                && controls(screen).matching(action).isEmpty()) {
            reveal(screen, action);
        }
        Controls controls = controls(screen);
        Controls.Candidates candidates = controls.candidates(action);
        int choices = candidates.elements().size();
        if (act.choice() >= choices) {
            return new Deed(Taken.Outcome.ABSENT, "Look for " + name, choices, true);
        }
        Element control = candidates.elements().get(act.choice());
        String label = control.label() == null ? name : "“" + control.label().strip() + "”";
        if (!controls.enabled(control)) {
            return new Deed(Taken.Outcome.DISABLED, "Find " + label + " disabled", choices, candidates.guessed());
        }
        driver.touch(control, Driver.Touch.TAP);
        await(act);
        return new Deed(Taken.Outcome.DONE, "Tap " + label, choices, candidates.guessed());
    }

    /** Swipes or holds the first row, where such actions hide. */
    private void reveal(Screen screen, Action action) {
        Driver.Touch touch =
                action.gesture() == Action.Gesture.SWIPE ? Driver.Touch.SWIPE_LEFT : Driver.Touch.LONG_PRESS;
        recognition.read(screen, snapshot()).data().stream().findFirst().ifPresent(row -> {
            driver.touch(row, touch);
            await(new Step.Fill(screen.id()));
        });
    }

    private Deed fill(Step.Fill fill) {
        Screen screen = facts.screen(fill.screen()).orElseThrow();
        Controls controls = controls(screen);
        Map<Element, Field.Kind> kinds = new TreeMap<>(Comparator.comparingInt(Element::index));
        screen.fields()
                .forEach(field -> controls.fields(field).forEach(element -> kinds.putIfAbsent(element, field.kind())));
        kinds.forEach((element, kind) -> {
            if (kind != Field.Kind.SEARCH && element.value() == null && controls.enabled(element)) {
                driver.type(element, Inputs.value(kind, element));
            }
        });
        return done(fill, "Fill in the form");
    }

    private Deed enter(Step.Enter enter) {
        Screen screen = facts.screen(enter.screen()).orElseThrow();
        List<Element> fields = controls(screen).fields(screen.fields().get(enter.field()));
        if (fields.isEmpty()) {
            return Deed.of(Taken.Outcome.ABSENT, "Look for a field to type into");
        }
        driver.type(fields.get(0), enter.text());
        driver.press(Driver.Key.ENTER);
        return done(enter, "Type “" + enter.text() + "”");
    }

    private Deed goBack(Step.Return back) {
        Optional<String> tabLabel = facts.navigation().stream()
                .filter(edge -> edge.kind() == Edge.Kind.TAB && edge.to().equals(back.to()))
                .map(Edge::label)
                .filter(Objects::nonNull)
                .findFirst();
        boolean tabTapped = false;

        // The step before may have ended here unasked, so the page is read again with this screen in mind.
        view = watch.await(
                new Expectation(null, Snapshot.empty(snapshot().viewport()), List.of(back.to()), false, hoped));
        for (int count = 0; count < MOST_STEPS_BACK && !isOn(back.to()); count++) {
            Optional<Element> tab = tabTapped ? Optional.empty() : tabLabel.flatMap(this::findTab);
            tabTapped |= tab.isPresent();
            Page page = recognition.page(snapshot());
            tab.or(() -> Controls.wayOut(page))
                    .or(() -> touched ? Optional.empty() : Controls.wayOn(page))
                    .ifPresentOrElse(
                            control -> driver.touch(control, Driver.Touch.TAP), () -> driver.press(Driver.Key.BACK));
            await(back);
        }
        return Deed.of(Taken.Outcome.DONE, "Go to " + back.to());
    }

    private boolean isOn(String screen) {
        Sighting sighting = view.sighting();
        boolean alert = facts.screen(screen).orElseThrow().states().stream()
                .anyMatch(state ->
                        state.kind() == State.Kind.ALERT && sighting.states().contains(state.id()));
        return sighting.arrived() && sighting.kind() != Sighting.Kind.INDISTINCT && !alert;
    }

    private Deed disturb(Step.Disturb disturb) {
        driver.disturb(disturb.disturbance());
        hoped.add(disturb.state());
        return Deed.of(Taken.Outcome.DONE, Wording.of(disturb.disturbance()));
    }

    private Controls controls(Screen screen) {
        return new Controls(recognition.read(screen, snapshot()));
    }

    private Deed done(Step step, String words) {
        await(step);
        return Deed.of(Taken.Outcome.DONE, words);
    }

    private void await(Step step) {
        view = watch.await(new Expectations(facts).of(step, view.sighting().screen(), snapshot(), hoped));
    }
}

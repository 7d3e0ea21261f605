package dev.portproof.journeys;

import dev.portproof.core.Element;
import dev.portproof.core.Snapshot;
import dev.portproof.core.Viewport;
import dev.portproof.devices.Driver;
import dev.portproof.facts.Action;
import dev.portproof.facts.Edge;
import dev.portproof.facts.Facts;
import dev.portproof.facts.Screen;
import dev.portproof.facts.State;
import dev.portproof.journeys.sight.Controls;
import dev.portproof.journeys.sight.Expectation;
import dev.portproof.journeys.sight.Extras;
import dev.portproof.journeys.sight.Page;
import dev.portproof.journeys.sight.Phrase;
import dev.portproof.journeys.sight.Reading;
import dev.portproof.journeys.sight.Recognition;
import dev.portproof.journeys.sight.Sighting;
import dev.portproof.journeys.sight.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Takes steps on one running app. */
final class Visitor {
    private static final int MOST_STEPS_BACK = 8;

    private final Facts facts;
    private final Recognition recognition;
    private final Guide guide;
    private final Driver driver;
    private final Watch watch;
    private final Set<String> hoped = new HashSet<>();
    private Watch.View view;
    private boolean touched;

    Visitor(Facts facts, Recognition recognition, Guide guide, Driver driver, Viewport viewport, Patience patience) {
        this.guide = guide;
        this.facts = facts;
        this.recognition = recognition;
        this.driver = driver;
        this.watch = new Watch(driver, recognition, facts, patience);
        this.view = new Watch.View(Snapshot.empty(viewport), Sighting.of(Sighting.Kind.BLANK, null));
    }

    private Snapshot snapshot() {
        return view.snapshot();
    }

    Taken take(Step step) {
        Deed deed = perform(step);
        touched |= !(step instanceof Step.Launch || step instanceof Step.Disturb);
        return deed.as(step, view, driver.drainLog());
    }

    private Deed perform(Step step) {
        if (step instanceof Step.Tab tab) {
            return tab(tab);
        } else if (step instanceof Step.Act act) {
            Screen screen = screen(act.screen());
            return act(act, screen, screen.action(act.action()).orElseThrow(), act.choice());
        } else if (step instanceof Step.Fill fill) {
            Deed deed = new Form(driver, recognition, guide, screen(fill.screen())).fill(snapshot(), fill.anew());
            await(fill);
            return deed;
        } else if (step instanceof Step.Enter enter) {
            return enter(enter);
        } else if (step instanceof Step.Return back) {
            return goBack(back);
        } else if (step instanceof Step.Disturb disturb) {
            return disturb(disturb);
        } else if (step instanceof Step.Open open) {
            driver.open(open.address());
            return done(open, "Open " + open.address());
        } else if (step instanceof Step.Explore explore) {
            return explore(explore);
        } else if (step instanceof Step.Back back) {
            return back(back);
        } else if (step instanceof Step.Reload) {
            driver.reload();
            return done(step, "Reload");
        } else if (step instanceof Step.Resize resize) {
            driver.resize(resize.desktop() ? Viewport.DESKTOP : Viewport.IPHONE);
            return done(step, resize.desktop() ? "Widen the window to a desktop's" : "Narrow the window again");
        }
        driver.launch();
        Deed deed =
                ((Step.Launch) step).setup() ? new Setup(driver, watch).run(guide.setup()) : Deed.done("Open the app");
        await(step);
        return deed;
    }

    private Deed explore(Step.Explore explore) {
        return Extras.on(recognition.read(screen(explore.screen()), snapshot())).stream()
                .skip(explore.choice())
                .findFirst()
                .map(control -> tap(explore, control, Wording.of(control), false))
                .orElse(Deed.failed(Taken.Outcome.ABSENT, "Look for a control that iOS lacks"));
    }

    private Deed back(Step.Back back) {
        Screen screen = screen(back.screen());
        if (back.action() != null) {
            return act(back, screen, screen.action(back.action()).orElseThrow(), 0);
        }
        Reading reading = recognition.read(screen, snapshot());
        Optional<Element> named = reading.page().backButton();
        return named.or(() -> Extras.corner(reading))
                .map(button -> tap(back, button, "the back button", named.isEmpty()))
                .orElseGet(() -> {
                    driver.press(Driver.Key.BACK);
                    return done(back, "Go back in the browser");
                });
    }

    private Deed tap(Step step, Element control, String name, boolean guessed) {
        driver.touch(control, Driver.Touch.TAP);
        await(step);
        return Deed.tapped("Tap " + name, control, guessed);
    }

    private Deed tab(Step.Tab tab) {
        Optional<Element> control = findTab(tab.label());
        String name = "the tab “" + tab.label() + "”";
        return control.map(found -> tap(tab, found, name, false))
                .orElse(Deed.failed(Taken.Outcome.ABSENT, "Look for " + name));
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

    private Deed act(Step act, Screen screen, Action action, int choice) {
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
        if (choice >= choices) {
            return Deed.failed(Taken.Outcome.ABSENT, "Look for " + name).among(choices, true);
        }
        Element control = candidates.elements().get(choice);
        String label = control.label() == null ? name : Wording.of(control);
        Deed deed = controls.enabled(control)
                ? tap(act, control, label, false)
                : Deed.failed(Taken.Outcome.DISABLED, "Find " + label + " disabled");
        return deed.among(choices, candidates.guessed());
    }

    /** Swipes or holds the first row, where such actions hide. */
    private void reveal(Screen screen, Action action) {
        Driver.Touch touch =
                action.gesture() == Action.Gesture.SWIPE ? Driver.Touch.SWIPE_LEFT : Driver.Touch.LONG_PRESS;
        recognition.read(screen, snapshot()).data().stream().findFirst().ifPresent(row -> {
            driver.touch(row, touch);
            await(new Step.Fill(screen.id(), false));
        });
    }

    private Deed enter(Step.Enter enter) {
        Screen screen = screen(enter.screen());
        List<Element> fields = controls(screen).fields(screen.fields().get(enter.field()));
        if (fields.isEmpty()) {
            return Deed.failed(Taken.Outcome.ABSENT, "Look for a field to type into");
        }
        driver.type(fields.get(0), enter.text());
        driver.press(Driver.Key.ENTER);
        await(enter);
        return Deed.typed("Type “" + enter.text() + "”", List.of(enter.text()));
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
            if (tab.isPresent() && view.sighting().kind() == Sighting.Kind.BLANK) {
                break;
            }
        }
        return Deed.done("Go to " + back.to());
    }

    private boolean isOn(String screen) {
        Sighting sighting = view.sighting();
        boolean alert = screen(screen).states().stream()
                .anyMatch(state ->
                        state.kind() == State.Kind.ALERT && sighting.states().contains(state.id()));
        return sighting.arrived() && sighting.kind() != Sighting.Kind.INDISTINCT && !alert;
    }

    private Deed disturb(Step.Disturb disturb) {
        driver.disturb(disturb.disturbance());
        hoped.add(disturb.state());
        return Deed.done(Wording.of(disturb.disturbance()));
    }

    private Screen screen(String id) {
        return facts.screen(id).orElseThrow();
    }

    private Controls controls(Screen screen) {
        return new Controls(recognition.read(screen, snapshot()));
    }

    private Deed done(Step step, String words) {
        await(step);
        return Deed.done(words);
    }

    private void await(Step step) {
        view = watch.await(new Expectations(facts).of(step, view.sighting().screen(), snapshot(), hoped));
    }
}

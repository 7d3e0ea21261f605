package dev.portproof.journeys;

import dev.portproof.core.Element;
import dev.portproof.facts.Action;
import dev.portproof.facts.Effect;
import dev.portproof.facts.Screen;
import dev.portproof.facts.State;
import dev.portproof.journeys.sight.Extras;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The visits that follow once all is reached: through the screens that share a value, and to the controls that iOS lacks. */
record Tours(Routes routes, Predicate<Screen> wanted) {
    private static final int MOST_EXTRAS = 4;
    private static final int MOST_CHANGES = 2;

    Stream<List<Step>> all() {
        List<Slot> slots = routes.facts().screens().stream()
                .flatMap(screen -> Slot.on(screen).stream())
                .toList();
        return Stream.of(
                        comparing(slots.stream()
                                .filter(slot -> slot.findable() || slot.text().always())
                                .toList()),
                        editing(slots),
                        exploring())
                .flatMap(Function.identity());
    }

    /** From one screen to another with the same value, as it stands and after each change that the first can make to it. */
    private Stream<List<Step>> comparing(List<Slot> slots) {
        return slots.stream()
                .flatMap(one -> slots.stream()
                        .filter(other -> !other.screen().equals(one.screen()) && one.findable() && one.sameValue(other))
                        .filter(other -> wanted.test(one.screen()) || wanted.test(other.screen()))
                        .flatMap(other -> showing(other).stream()
                                .flatMap(end -> Stream.concat(
                                                showing(one)
                                                        .filter(start -> !passes(start, other) && !passes(end, one))
                                                        .stream(),
                                                changing(one))
                                        .flatMap(start -> Routes.joined(start, end).stream()))));
    }

    private Optional<Visit> showing(Slot slot) {
        return slot.text().states().stream()
                .flatMap(routes.evidence()::showing)
                .filter(visit -> visit.disturbance().isEmpty())
                .findFirst();
    }

    private static boolean passes(Visit visit, Slot slot) {
        return visit.taken().stream()
                .anyMatch(taken -> !Collections.disjoint(
                        taken.sighting().states(), slot.text().states()));
    }

    private Stream<Visit> changing(Slot slot) {
        return slot.screen().actions().stream()
                .filter(action -> action.effects().stream().anyMatch(slot::changedBy))
                .flatMap(action -> performing(action)
                        .filter(visit ->
                                !Collections.disjoint(visit.shown(), slot.text().states()))
                        .limit(1))
                .limit(MOST_CHANGES);
    }

    private Stream<Visit> performing(Action action) {
        return routes.evidence().visits().stream()
                .filter(visit -> visit.finished()
                        && visit.last().succeeded()
                        && visit.disturbance().isEmpty())
                .filter(visit -> visit.last().step() instanceof Step.Act act
                        && act.action().equals(action.id()));
    }

    /** Saves a form with other values, and goes on to each screen that shows them. */
    private Stream<List<Step>> editing(List<Slot> slots) {
        return routes.facts().screens().stream()
                .flatMap(form -> form.actions().stream()
                        .filter(action ->
                                action.effects().stream().anyMatch(effect -> effect.kind() == Effect.Kind.SET))
                        .flatMap(action -> slots.stream()
                                .filter(slot -> !slot.screen().equals(form)
                                        && (wanted.test(form) || wanted.test(slot.screen())))
                                .filter(slot -> action.effects().stream().anyMatch(slot::changedBy))
                                .filter(slot -> form.fields().stream().anyMatch(field -> slot.repeats(field, action)))
                                .flatMap(slot -> editing(form, action, slot))));
    }

    private Stream<List<Step>> editing(Screen form, Action action, Slot slot) {
        Step fill = new Step.Fill(form.id(), true);
        Optional<Visit> saved =
                performing(action).filter(visit -> visit.steps().contains(fill)).findFirst();
        if (saved.isEmpty()) {
            return routes
                    .to(form)
                    .map(start ->
                            Routes.then(start.steps(), List.of(fill, new Step.Act(form.id(), action.id(), 0, null))))
                    .stream();
        }
        return showing(slot)
                .filter(end ->
                        !slot.screen().id().equals(saved.get().last().sighting().screen()))
                .flatMap(end -> Routes.joined(saved.get(), end))
                .stream();
    }

    /** A control that stands on many screens, as an added tab does, is tried on the first. */
    private Stream<List<Step>> exploring() {
        Set<List<?>> tried = new HashSet<>();
        List<List<Step>> visits = new ArrayList<>();
        for (Screen screen : routes.facts().screens().stream().filter(wanted).toList()) {
            screen.states().stream()
                    .flatMap(state ->
                            routes.evidence().showing(state.id()).limit(state.kind() == State.Kind.ALERT ? 0 : 1))
                    .forEach(visit -> {
                        List<Element> extras = Extras.on(routes.recognition().read(screen, visit.after()));
                        IntStream.range(0, extras.size())
                                .filter(choice -> !wasTapped(extras.get(choice)))
                                .filter(choice -> tried.add(Arrays.asList(
                                        extras.get(choice).label(),
                                        extras.get(choice).bounds())))
                                .limit(MOST_EXTRAS)
                                .forEach(choice -> visits.add(
                                        Routes.then(visit.steps(), List.of(new Step.Explore(screen.id(), choice)))));
                    });
        }
        return visits.stream();
    }

    /** Whether it turned out to be a locked action's control. */
    private boolean wasTapped(Element control) {
        return routes.evidence().visits().stream()
                .filter(visit ->
                        visit.last().step() instanceof Step.Act && visit.last().succeeded())
                .flatMap(visit -> Stream.ofNullable(visit.last().touched())
                        .flatMap(touched -> routes.recognition().page(visit.before()).control(touched).stream()))
                .anyMatch(tapped -> Objects.equals(tapped.label(), control.label())
                        && tapped.bounds().equals(control.bounds()));
    }
}

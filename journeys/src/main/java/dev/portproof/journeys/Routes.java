package dev.portproof.journeys;

import dev.portproof.facts.Action;
import dev.portproof.facts.Condition;
import dev.portproof.facts.Edge;
import dev.portproof.facts.Effect;
import dev.portproof.facts.Facts;
import dev.portproof.facts.Field;
import dev.portproof.facts.Screen;
import dev.portproof.facts.State;
import dev.portproof.journeys.sight.Controls;
import dev.portproof.journeys.sight.Recognition;
import dev.portproof.journeys.sight.Sighting;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds steps on top of the visits that have worked so far. */
record Routes(Facts facts, Recognition recognition, Evidence evidence) {
    private static final int MOST_PROVIDERS = 3;

    static List<Step> then(List<Step> start, List<? extends Step> more) {
        return Stream.<Step>concat(start.stream(), more.stream()).toList();
    }

    /** The first visit that surely ended on the screen. A splash is gone before it is seen, so the launch stands in. */
    Optional<Visit> to(Screen screen) {
        boolean first = facts.navigation().stream()
                .anyMatch(edge -> edge.kind() == Edge.Kind.ROOT && edge.to().equals(screen.id()));
        return evidence.reaching(screen.id())
                .filter(visit -> !showsAlert(screen, visit))
                .min(Comparator.comparing(visit -> visit.last().sighting().kind() == Sighting.Kind.INDISTINCT))
                .or(() -> evidence.visits().stream().filter(visit -> first).findFirst());
    }

    private static boolean showsAlert(Screen screen, Visit visit) {
        return screen.states().stream()
                .anyMatch(state ->
                        state.kind() == State.Kind.ALERT && visit.shown().contains(state.id()));
    }

    /** Ways to perform the action, the simplest first. */
    Stream<List<Step>> performing(Screen screen, Action action, @Nullable String to, List<Condition> conditions) {
        List<Step> taps = then(menus(screen, action), List.of(new Step.Act(screen.id(), action.id(), 0, to)));
        List<Step> filled = then(List.of(new Step.Fill(screen.id(), false)), taps);
        List<Condition> unmet = Stream.concat(action.preconditions().stream(), conditions.stream())
                .filter(condition -> !Boolean.TRUE.equals(condition.atLaunch()))
                .toList();
        boolean form = screen.fields().stream().anyMatch(field -> field.kind() != Field.Kind.SEARCH);
        List<Step> end = form && (!unmet.isEmpty() || action.gesture() == Action.Gesture.SUBMIT) ? filled : taps;
        List<Visit> starts = starts(screen, action);
        Optional<Visit> ready =
                starts.stream().filter(visit -> offers(screen, action, visit)).findFirst();
        Stream<List<Step>> direct = Stream.concat(
                        ready.stream(), starts.stream().limit(ready.isPresent() ? 0 : 1))
                .flatMap(start ->
                        (form ? Stream.of(end, filled, taps) : Stream.of(end)).map(last -> then(start.steps(), last)));
        Stream<List<Step>> prepared = starts.stream()
                .limit(1)
                .flatMap(start -> afterChanging(
                        unmet.stream()
                                .flatMap(condition -> condition.reads().stream())
                                .toList(),
                        start))
                .map(steps -> then(steps, end));
        Stream<List<Step>> elsewhere = ready.isEmpty()
                        && !action.always()
                        && !starts.isEmpty()
                        && action.inside() == null
                        && action.gesture() == Action.Gesture.TAP
                        && Controls.isWorded(action)
                ? otherRows(starts.get(0))
                : Stream.empty();
        return Stream.of(direct, prepared, elsewhere).flatMap(Function.identity());
    }

    private List<Step> menus(Screen screen, Action action) {
        List<Step> steps = new ArrayList<>();
        Optional<Action> menu = Optional.ofNullable(action.inside()).flatMap(screen::action);
        while (menu.isPresent() && steps.size() < screen.actions().size()) {
            steps.add(0, new Step.Act(screen.id(), menu.get().id(), 0, null));
            menu = Optional.ofNullable(menu.get().inside()).flatMap(screen::action);
        }
        return steps;
    }

    /** The visits that ended in a state that has the action; failing those, on its screen in a state that was not told. */
    private List<Visit> starts(Screen screen, Action action) {
        List<Visit> inState = evidence.visits().stream()
                .filter(visit -> !Collections.disjoint(visit.shown(), action.states()))
                .sorted(Comparator.comparing(visit -> visit.disturbance().isPresent()))
                .toList();
        boolean onPage =
                screen.states().stream().anyMatch(state -> state.kind() != State.Kind.ALERT && action.shownIn(state));
        return !inState.isEmpty() || !onPage
                ? inState
                : evidence.reaching(screen.id())
                        .filter(visit -> visit.shown().isEmpty()
                                && visit.last().sighting().kind() != Sighting.Kind.SHELL)
                        .toList();
    }

    private boolean offers(Screen screen, Action action, Visit visit) {
        Controls controls = new Controls(recognition.read(screen, visit.after()));
        return controls.matching(action).stream().anyMatch(controls::enabled);
    }

    /** Ways to change one of the variables, and then to come to where the visit ended. */
    Stream<List<Step>> afterChanging(Collection<String> variables, Visit destination) {
        Map<String, Visit> providers = new LinkedHashMap<>();
        for (Visit visit : evidence.visits()) {
            if (visit.finished()
                    && visit.last().succeeded()
                    && visit.disturbance().isEmpty()
                    && visit.last().step() instanceof Step.Act act
                    && effects(act).anyMatch(effect -> variables.contains(effect.target()))) {
                providers.putIfAbsent(act.action(), visit);
            }
        }
        Stream<List<Step>> singly = providers.values().stream()
                .sorted(Comparator.comparing(visit ->
                        effects((Step.Act) visit.last().step()).noneMatch(effect -> effect.kind() == Effect.Kind.ADD)))
                .limit(MOST_PROVIDERS)
                .flatMap(provider -> joined(provider, destination).stream());
        return Stream.concat(singly, together(providers.values(), destination));
    }

    /** All the switches of one screen at once, as it may take every filter to empty a list. */
    private Stream<List<Step>> together(Collection<Visit> providers, Visit destination) {
        List<Visit> switched = providers.stream()
                .filter(visit -> action((Step.Act) visit.last().step())
                        .anyMatch(action -> action.control() == Action.Control.TOGGLE))
                .toList();
        return switched.stream().limit(1).flatMap(first -> {
            List<Step> others = switched.stream()
                    .skip(1)
                    .filter(visit -> visit.reached().equals(first.reached()))
                    .map(visit -> visit.last().step())
                    .toList();
            return onward(first, destination).map(rest -> then(then(first.steps(), others), rest)).stream();
        });
    }

    private Stream<Action> action(Step.Act act) {
        return facts.screen(act.screen()).flatMap(screen -> screen.action(act.action())).stream();
    }

    private Stream<Effect> effects(Step.Act act) {
        return action(act).flatMap(action -> action.effects().stream());
    }

    /** One visit's steps, and then those that lead on to the other's end. */
    static Optional<List<Step>> joined(Visit from, Visit to) {
        return onward(from, to).map(rest -> then(from.steps(), rest));
    }

    /** The steps from one visit's end to another's: back to the last screen on both ways, or to the other's tab. */
    private static Optional<List<Step>> onward(Visit from, Visit to) {
        Set<@Nullable String> behind = from
                .taken()
                .subList(stackStart(from), from.taken().size())
                .stream()
                .map(taken -> taken.sighting().screen())
                .collect(Collectors.toSet());
        int anchor = to.taken().size() - 1;
        while (anchor > stackStart(to)
                && !behind.contains(to.taken().get(anchor).sighting().screen())) {
            anchor--;
        }
        List<Step> rest = to.steps().subList(anchor + 1, to.steps().size());
        return Optional.ofNullable(to.taken().get(anchor).sighting().screen())
                .map(screen -> then(List.of(new Step.Return(screen)), rest));
    }

    /** The step with which the visit's last stack of screens began. */
    private static int stackStart(Visit visit) {
        return IntStream.range(0, visit.taken().size())
                .filter(index -> visit.steps().get(index) instanceof Step.Tab
                        || visit.steps().get(index) instanceof Step.Return)
                .max()
                .orElse(0);
    }

    /** The same way through the other rows of the last list on it: what a screen shows may depend on its item. */
    Stream<List<Step>> otherRows(Visit visit) {
        for (int index = visit.taken().size() - 1; index >= 0; index--) {
            Taken taken = visit.taken().get(index);
            if (taken.step() instanceof Step.Act act && act.to() != null && taken.choices() > 1) {
                int place = index;
                return IntStream.range(act.choice() + 1, taken.choices()).mapToObj(choice -> {
                    List<Step> steps = new ArrayList<>(visit.steps());
                    steps.set(place, act.withChoice(choice));
                    return List.copyOf(steps);
                });
            }
        }
        return Stream.empty();
    }
}

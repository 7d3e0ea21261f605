package dev.portproof.journeys;

import dev.portproof.facts.Action;
import dev.portproof.facts.Edge;
import dev.portproof.facts.Effect;
import dev.portproof.facts.Facts;
import dev.portproof.facts.Field;
import dev.portproof.facts.Flow;
import dev.portproof.facts.Screen;
import dev.portproof.facts.State;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plans the probes of what actions store: a rapid double tap on one that creates something, and a restart after one that is kept. */
public final class Trials {
    private final Routes routes;
    private final Step launch;
    private final Predicate<Screen> wanted;

    Trials(Routes routes, Step launch, Predicate<Screen> wanted) {
        this.routes = routes;
        this.launch = launch;
        this.wanted = wanted;
    }

    /** Whether iOS closes the action's screen, or disables the action, as it starts. */
    static boolean guardsItself(Action action) {
        return action.effects().stream()
                .anyMatch(effect -> (effect.kind() == Effect.Kind.DISMISS
                                && action.effects().stream().noneMatch(other -> other.kind() == Effect.Kind.REQUEST))
                        || ("true".equals(effect.value())
                                && action.preconditions().stream()
                                        .anyMatch(condition ->
                                                condition.expression().equals("!" + effect.target()))));
    }

    /** The variables that the action fills and the app keeps over a restart. */
    public static Stream<String> kept(Facts facts, Action action) {
        return action.effects().stream()
                .filter(effect -> effect.kind() == Effect.Kind.ADD || effect.kind() == Effect.Kind.SET)
                .flatMap(effect -> Stream.ofNullable(effect.target()))
                .distinct()
                .filter(variable -> isStore(variable)
                        || facts.screens().stream()
                                .flatMap(screen -> screen.actions().stream())
                                .allMatch(any -> savesEachChange(any, variable)));
    }

    private static boolean isStore(@Nullable String variable) {
        return variable != null && variable.matches("(UserDefaults|Database)\\..*");
    }

    /** Whether a write to the defaults comes right after the action's last change to the variable, if it makes any. */
    private static boolean savesEachChange(Action action, String variable) {
        List<String> targets = action.effects().stream()
                .map(effect -> String.valueOf(effect.target()))
                .toList();
        int last = targets.lastIndexOf(variable);
        return last < 0
                || (last + 1 < targets.size()
                        && targets.get(last + 1).startsWith("UserDefaults.")
                        && namesAlike(variable, targets.get(last + 1)));
    }

    /** A write that follows may be of something else, so the key has to share a word with the variable or its type. */
    private static boolean namesAlike(String variable, String key) {
        String own = variable.toLowerCase(Locale.ROOT);
        return Stream.of(key.replaceFirst("^\\w+\\.", "").split("(?=\\p{Lu})|[\\W_]"))
                .anyMatch(word -> word.length() > 3
                        && own.contains(word.toLowerCase(Locale.ROOT).replaceFirst("s$", "")));
    }

    Stream<List<Step>> all() {
        Map<String, List<Step>> twice = new LinkedHashMap<>();
        Map<String, Visit> providers = new LinkedHashMap<>();
        for (Visit visit : routes.evidence().moments()) {
            Optional<Outcomes> done = Outcomes.of(routes.facts(), routes.recognition(), visit)
                    .filter(any -> visit.finished()
                            && visit.last().succeeded()
                            && !visit.last().guessed()
                            && visit.disturbance().isEmpty()
                            && !visit.endsStaged())
                    .filter(outcomes -> visit.steps().stream()
                            .noneMatch(step -> step instanceof Step.Stop
                                    || step instanceof Step.Back
                                    || step instanceof Step.Resize
                                    || step instanceof Step.Twice))
                    .filter(outcomes -> outcomes.action().confidence().sure()
                            && outcomes.breach().isEmpty());
            done.ifPresent(outcomes -> {
                Action action = outcomes.action();
                boolean creates = action.effects().stream().anyMatch(effect -> effect.kind() == Effect.Kind.ADD)
                        || visit.last().calls().stream()
                                .anyMatch(call -> call.method().equals("POST"));
                if (creates && guardsItself(action) && wanted.test(outcomes.screen())) {
                    twice.putIfAbsent(
                            action.id(),
                            Routes.then(
                                    visit.steps().subList(0, visit.steps().size() - 1),
                                    List.of(new Step.Twice(
                                            (Step.Act) visit.last().step()))));
                }
                kept(routes.facts(), action)
                        .filter(variable -> !visit.staged())
                        .forEach(variable -> providers.merge(
                                variable, visit, (first, later) -> isIdle(first) && !isIdle(later) ? later : first));
            });
        }
        return Stream.concat(
                twice.values().stream(),
                providers.entrySet().stream()
                        .flatMap(provider -> restarting(provider.getKey(), provider.getValue()).stream()));
    }

    /** A form that was saved as it stood changes nothing. */
    private boolean isIdle(Visit visit) {
        Step.Act act = (Step.Act) visit.last().step();
        Screen screen = routes.facts().screen(act.screen()).orElseThrow();
        return screen.fields().stream().anyMatch(field -> field.kind() != Field.Kind.SEARCH)
                && visit.taken().stream().allMatch(taken -> taken.typed().isEmpty());
    }

    /** To a screen that shows the variable, and to it again after a restart. How that screen looks unchanged is seen first. */
    private Optional<List<Step>> restarting(String variable, Visit provider) {
        Step.Act act = (Step.Act) provider.last().step();
        List<Screen> showing = routes.facts().screens().stream()
                .filter(screen -> shows(screen, variable, act))
                .sorted(Comparator.comparing(screen -> routes.facts()
                        .flow(screen.id())
                        .map(flow -> flow.steps().size())
                        .orElse(Integer.MAX_VALUE)))
                .limit(1)
                .filter(screen -> wanted.test(screen)
                        || wanted.test(routes.facts().screen(act.screen()).orElseThrow()))
                .toList();
        return showing.stream()
                .findFirst()
                .flatMap(screen -> fresh(routes.facts(), routes.evidence(), screen.id(), variable)
                        .map(fresh -> Routes.joined(provider, fresh)
                                .map(there ->
                                        Routes.then(Routes.then(there, List.of(new Step.Stop(false))), fresh.steps())))
                        .orElseGet(
                                () -> new Ways(routes.facts()).to(screen.id()).map(this::along)));
    }

    /** The first visit to the screen on which nothing changed the variable. */
    private static Optional<Visit> fresh(Facts facts, Evidence evidence, String screen, String variable) {
        return evidence.reaching(screen)
                .filter(visit -> !visit.scripted() && !visit.shown().isEmpty())
                .filter(visit -> visit.steps().stream()
                        .flatMap(step -> new History(facts, visit).action(step).stream())
                        .flatMap(action -> kept(facts, action))
                        .noneMatch(variable::equals))
                .findFirst();
    }

    private static boolean shows(Screen screen, String variable, Step.Act act) {
        Effect change = new Effect(Effect.Kind.SET, variable, null);
        boolean ownSwitch = screen.action(act.action())
                .filter(action -> action.control() == Action.Control.TOGGLE)
                .isPresent();
        return ownSwitch
                || Slot.on(screen).stream()
                        .anyMatch(slot -> slot.changedBy(change)
                                && slot.text().confidence().sure())
                || screen.states().stream()
                        .anyMatch(state -> state.kind() == State.Kind.EMPTY
                                && state.condition() != null
                                && state.condition().reads().equals(List.of(variable)));
    }

    private List<Step> along(Flow flow) {
        List<Step> steps = new ArrayList<>(List.of(launch));
        routes.facts().navigation().stream()
                .filter(edge -> edge.kind() == Edge.Kind.TAB
                        && edge.to().equals(flow.start())
                        && edge.label() != null
                        && !Expectations.opensWith(routes.facts(), edge))
                .limit(1)
                .forEach(edge -> steps.add(new Step.Tab(String.valueOf(edge.label()), edge.to())));
        String from = flow.start();
        for (Flow.Step step : flow.steps()) {
            if (step.action() != null) {
                steps.add(new Step.Act(from, step.action(), 0, step.to()));
            }
            from = step.to();
        }
        return List.copyOf(steps);
    }
}

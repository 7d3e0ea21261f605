package dev.portproof.journeys;

import dev.portproof.devices.Disturbance;
import dev.portproof.devices.Request;
import dev.portproof.facts.Action;
import dev.portproof.facts.Effect;
import dev.portproof.facts.Field;
import dev.portproof.facts.Screen;
import dev.portproof.facts.State;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The ways that may bring out a state, the likeliest first. */
record StateRoutes(Routes routes, Screen screen, State state) {
    private static final int MOST_FEEDS = 3;
    private static final String MATCHES_NOTHING = "zzqxj";
    private static final String MATCHES_MUCH = "a";

    Stream<List<Step>> all() {
        Stream<List<Step>> raised = state.raisedBy().stream()
                .flatMap(id -> screen.action(id).stream())
                .flatMap(this::raising);
        return Stream.concat(raised, routes.to(screen).stream().flatMap(this::from));
    }

    private Stream<List<Step>> raising(Action action) {
        List<List<Step>> plain =
                routes.performing(screen, action, null, List.of()).toList();
        boolean sends = action.effects().stream().anyMatch(effect -> effect.kind() == Effect.Kind.REQUEST);
        if (!sends && state.kind() != State.Kind.LOADING && state.kind() != State.Kind.ERROR) {
            return plain.stream();
        }
        Disturbance disturbance = new Disturbance(disturbance().orElse(Disturbance.Kind.FAIL), null);
        Stream<List<Step>> disturbed =
                plain.stream().limit(1).map(steps -> disturbed(steps, steps.size() - 1, disturbance));
        return state.kind() == State.Kind.ALERT
                ? Stream.concat(plain.stream(), disturbed)
                : Stream.concat(disturbed, plain.stream());
    }

    private Stream<List<Step>> from(Visit arrival) {
        if (state.kind() == State.Kind.ALERT) {
            return state.raisedBy().isEmpty() ? disturbing(arrival) : Stream.empty();
        }
        if (state.kind() == State.Kind.LOADING || state.kind() == State.Kind.ERROR) {
            return Stream.concat(
                    disturbing(arrival),
                    typing(arrival)
                            .limit(1)
                            .map(steps -> disturbed(
                                    steps,
                                    steps.size() - 1,
                                    new Disturbance(disturbance().orElseThrow(), null))));
        }
        return Stream.of(
                        typing(arrival),
                        routes.afterChanging(variables(), arrival),
                        disturbing(arrival),
                        routes.otherRows(arrival))
                .flatMap(Function.identity());
    }

    /** What decides whether the state shows. One without a condition shows when its siblings' do not hold. */
    private Set<String> variables() {
        return (state.condition() == null ? screen.states().stream() : Stream.of(state))
                .flatMap(one -> Stream.ofNullable(one.condition()))
                .flatMap(condition -> condition.reads().stream())
                .collect(Collectors.toSet());
    }

    private Stream<List<Step>> typing(Visit arrival) {
        List<String> texts =
                state.kind() == State.Kind.EMPTY ? List.of(MATCHES_NOTHING) : List.of(MATCHES_MUCH, MATCHES_NOTHING);
        return IntStream.range(0, screen.fields().size())
                .filter(index -> screen.fields().get(index).kind() == Field.Kind.SEARCH
                        || variables().contains(screen.fields().get(index).variable()))
                .boxed()
                .flatMap(index -> texts.stream()
                        .map(text -> Routes.then(arrival.steps(), List.of(new Step.Enter(screen.id(), index, text)))));
    }

    private Optional<Disturbance.Kind> disturbance() {
        return switch (state.kind()) {
            case LOADING -> Optional.of(Disturbance.Kind.HOLD);
            case ERROR, ALERT -> Optional.of(Disturbance.Kind.FAIL);
            case EMPTY -> Optional.of(Disturbance.Kind.EMPTY);
            case DEFAULT, VARIANT -> Optional.empty();
        };
    }

    /** Disturbs each request that may feed the screen, one at a time, starting with those made as it opened. */
    private Stream<List<Step>> disturbing(Visit arrival) {
        List<List<Step>> ways = new ArrayList<>();
        int last = arrival.steps().size() - 1;
        disturbance().ifPresent(kind -> {
            for (int index = last; index >= 0; index--) {
                List<String> paths = arrival.taken().get(index).requests().stream()
                        .filter(request -> request.kind() == Request.Kind.DATA && request.reads())
                        .map(Request::path)
                        .distinct()
                        .toList();
                if (paths.size() > 1) {
                    ways.add(disturbed(arrival.steps(), index, new Disturbance(kind, null)));
                }
                for (String path : paths) {
                    ways.add(disturbed(arrival.steps(), index, new Disturbance(kind, path)));
                }
            }
        });
        Stream<List<Step>> pretended = state.kind() == State.Kind.LOADING
                ? Stream.of(disturbed(arrival.steps(), last, new Disturbance(Disturbance.Kind.HOLD_TIMERS, null)))
                : Stream.empty();
        return Stream.concat(ways.stream().limit(MOST_FEEDS), pretended);
    }

    private List<Step> disturbed(List<Step> steps, int from, Disturbance disturbance) {
        List<Step> all = new ArrayList<>(steps);
        all.add(from, new Step.Disturb(disturbance, state.id()));
        return List.copyOf(all);
    }
}

package dev.portproof.journeys;

import dev.portproof.core.Element;
import dev.portproof.core.Source;
import dev.portproof.devices.Request;
import dev.portproof.facts.Action;
import dev.portproof.facts.Condition;
import dev.portproof.facts.Edge;
import dev.portproof.facts.Effect;
import dev.portproof.facts.Facts;
import dev.portproof.facts.Screen;
import dev.portproof.facts.State;
import dev.portproof.facts.Template;
import dev.portproof.journeys.sight.Controls;
import dev.portproof.journeys.sight.Recognition;
import dev.portproof.journeys.sight.Sighting;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Holds what came of a visit's last step against all that the facts say of its action. */
public record Outcomes(Facts facts, Recognition recognition, Visit visit, Screen screen, Action action) {
    public static Optional<Outcomes> of(Facts facts, Recognition recognition, Visit visit) {
        return visit.last().step() instanceof Step.Act act
                ? facts.screen(act.screen())
                        .flatMap(screen -> screen.action(act.action())
                                .map(action -> new Outcomes(facts, recognition, visit, screen, action)))
                : Optional.empty();
    }

    /** The first of its locked effects that was not seen. An unsure action is held to none. */
    public Optional<Breach> breach() {
        return action.confidence().sure() ? request().or(this::destination).or(this::change) : Optional.empty();
    }

    private Stream<Effect> effects(Effect.Kind kind) {
        return action.effects().stream().filter(effect -> effect.kind() == kind);
    }

    /** Of several requests, the source may choose one. */
    private Optional<Breach> request() {
        List<String> locked = effects(Effect.Kind.REQUEST)
                .map(effect -> Objects.requireNonNullElse(effect.target(), ""))
                .toList();
        List<Request> sent = visit.last().requests().stream()
                .filter(request -> request.kind() == Request.Kind.DATA || request.kind() == Request.Kind.SOCKET)
                .toList();
        // A port without a backend keeps its data to itself.
        boolean asks = visit.requests()
                .anyMatch(
                        request -> request.server() == Request.Server.MOCK || request.server() == Request.Server.LIVE);
        if (locked.isEmpty()
                || !asks
                || sent.stream().anyMatch(request -> locked.stream().anyMatch(url -> endsAlike(url, request.path())))) {
            return Optional.empty();
        }
        return breach(
                "A request" + (locked.get(0).isEmpty() ? "" : " to " + locked.get(0)),
                sent.isEmpty()
                        ? "No request"
                        : sent.stream()
                                .map(request -> request.method() + " " + request.path())
                                .collect(Collectors.joining(", ")));
    }

    /** A port has its own host and prefix, so only the last fixed part of the path is compared. */
    private static boolean endsAlike(String locked, String path) {
        String fixed = String.join("/", Template.fixedParts(locked)).replaceAll("^\\w+://[^/]*|\\?.*", "");
        return Stream.of(fixed.split("/"))
                .filter(part -> !part.isEmpty())
                .reduce((earlier, later) -> later)
                .map(path::contains)
                .orElse(true);
    }

    private Optional<Breach> destination() {
        Sighting end = visit.last().sighting();
        List<Edge> edges = facts.navigation().stream()
                .filter(edge -> action.id().equals(edge.action()))
                .toList();
        List<State> raised = screen.states().stream()
                .filter(state -> state.raisedBy().contains(action.id()) && state.kind() == State.Kind.ALERT)
                .toList();
        List<State> onFailure = raised.stream()
                .filter(state -> state.condition() != null
                        && state.condition().expression().equals(Condition.THROWN))
                .toList();
        if (visit.last().requests().stream()
                .anyMatch(request -> request.kind() == Request.Kind.DATA
                        && (request.outcome() == Request.Outcome.FAILED
                                || request.outcome() == Request.Outcome.DISTURBED))) {
            return onFailure.isEmpty() || shows(raised)
                    ? Optional.empty()
                    : lacks(
                            onFailure.get(0).id() + ", since its request failed",
                            onFailure.get(0).source());
        }
        List<State> usual =
                raised.stream().filter(state -> !onFailure.contains(state)).toList();
        List<String> targets = Stream.concat(
                        edges.stream().map(Edge::to),
                        effects(Effect.Kind.SELECT_TAB).map(Effect::target))
                .filter(Objects::nonNull)
                .toList();
        boolean closes = effects(Effect.Kind.DISMISS).findAny().isPresent();
        boolean left = end.screen() != null ? !screen.id().equals(end.screen()) : end.kind() != Sighting.Kind.BLANK;
        boolean arrived = targets.stream().anyMatch(target -> isAt(target, end));
        if (shows(usual) || arrived || (closes && left && targets.isEmpty())) {
            return Optional.empty();
        }
        History history = new History(facts, visit);
        Optional<Edge> owed = edges.stream()
                .filter(edge ->
                        edge.confidence().sure() && edge.conditions().stream().allMatch(history::holds))
                .findFirst();
        Optional<State> asks = usual.stream()
                .filter(state -> state.confidence().sure()
                        && state.condition() == null
                        && recognition.hasOwnWords(screen, state))
                .findFirst();
        boolean settled = edges.isEmpty() && (closes || !targets.isEmpty());
        return owed.flatMap(edge -> lacks(edge.to(), edge.source()))
                .or(() -> asks.flatMap(state -> lacks(state.id(), state.source())))
                .or(() -> settled
                        ? lacks(targets.isEmpty() ? screen.id() + " closes" : targets.get(0), action.source())
                        : Optional.empty());
    }

    /** A tab keeps the screens that were pushed on it, and a screen may go on to another by itself. */
    private boolean isAt(String target, Sighting end) {
        if (end.screen() == null || end.kind() == Sighting.Kind.SHELL || end.kind() == Sighting.Kind.STAYED) {
            return false;
        }
        boolean pushed = effects(Effect.Kind.SELECT_TAB).findAny().isPresent()
                && facts.flow(end.screen())
                        .filter(flow -> flow.start().equals(target))
                        .isPresent();
        return target.equals(end.screen())
                || pushed
                || facts.navigation().stream()
                        .anyMatch(edge -> target.equals(edge.from())
                                && edge.action() == null
                                && edge.to().equals(end.screen()));
    }

    private boolean shows(List<State> states) {
        return states.stream()
                .anyMatch(state -> visit.last().sighting().states().contains(state.id()));
    }

    private Optional<Breach> lacks(String expected, Source source) {
        return Optional.of(new Breach(
                expected, Wording.of(visit.last().sighting(), recognition.page(visit.after())), action.id(), source));
    }

    /** What it adds, removes or switches has to change a screen that shows it. */
    private Optional<Breach> change() {
        boolean same = screen.id().equals(visit.last().sighting().screen())
                && recognition
                        .page(visit.before())
                        .marks()
                        .equals(recognition.page(visit.after()).marks());
        return action.effects().stream()
                .filter(effect -> same && isShownHere(effect))
                .findFirst()
                .flatMap(effect ->
                        breach("A change of `" + effect.target() + "` on the screen", "The screen stayed as it was"));
    }

    private boolean isShownHere(Effect effect) {
        if (action.control() == Action.Control.TOGGLE) {
            return Optional.ofNullable(visit.last().touched())
                    .flatMap(recognition.page(visit.before())::control)
                    .filter(control -> control.role() == Element.Role.TOGGLE)
                    .isPresent();
        }
        Stream<Condition> conditions =
                screen.actions().stream().filter(Controls::isWorded).flatMap(other -> other.preconditions().stream());
        return (effect.kind() == Effect.Kind.ADD || effect.kind() == Effect.Kind.REMOVE)
                && (Slot.on(screen).stream()
                                .anyMatch(slot -> slot.changedBy(effect)
                                        && !Collections.disjoint(
                                                slot.text().states(),
                                                visit.last().sighting().states()))
                        || conditions.anyMatch(
                                condition -> condition.reads().contains(String.valueOf(effect.target()))));
    }

    private Optional<Breach> breach(String expected, String actual) {
        return Optional.of(new Breach(expected, actual, action.id(), action.source()));
    }
}

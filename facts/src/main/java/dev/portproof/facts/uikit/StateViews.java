package dev.portproof.facts.uikit;

import dev.portproof.core.Json;
import dev.portproof.core.Source;
import dev.portproof.facts.State;
import dev.portproof.facts.Text;
import dev.portproof.facts.code.Names;
import dev.portproof.facts.eval.Claim;
import dev.portproof.facts.eval.Event;
import dev.portproof.facts.eval.Instance;
import dev.portproof.facts.eval.Paths;
import dev.portproof.facts.eval.Premise;
import dev.portproof.facts.eval.Value;
import dev.portproof.facts.views.Trait;
import dev.portproof.facts.views.View;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The loading, empty and error states of a controller. UIKit has no notion of them, so names have to tell. */
final class StateViews {
    private static final Map<State.Kind, String> NAMES = new EnumMap<>(Map.of(
            State.Kind.LOADING, ".*(?<!Down|Up)([lL]oading|[sS]pinner|[aA]ctivityIndicator|[sS]keleton|HUD).*",
            State.Kind.EMPTY, ".*([eE]mpty|[nN]o(Data|Results?|Items|Content)|[nN]othing).*",
            State.Kind.ERROR, ".*([eE]rror|[fF]ailure).*"));

    private final ControllerPage page;
    private final Map<State.Kind, List<View>> contents = new EnumMap<>(State.Kind.class);
    private final Map<State.Kind, Source> sources = new EnumMap<>(State.Kind.class);

    StateViews(ControllerPage page) {
        this.page = page;
    }

    static State.@Nullable Kind kind(Classes classes, Instance view) {
        if (classes.is(view, "UIActivityIndicatorView")) {
            return State.Kind.LOADING;
        }
        return NAMES.entrySet().stream()
                .filter(entry ->
                        Names.match(view.type.name, entry.getValue()) || Names.match(view.alias, entry.getValue()))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(null);
    }

    private Stream<Value.Term> calls() {
        return List.copyOf(page.events).stream()
                .flatMap(event -> event instanceof Event.Call call ? Stream.of(call.term()) : Stream.empty());
    }

    /** Views with a state's name that the page's code puts somewhere outside its own hierarchy. */
    List<Instance> shownObjects() {
        return calls().filter(call -> Names.match(call.name(), "addSubview|insertSubview|\\w+View="))
                .flatMap(call -> Sent.objects(call.arguments().first()).stream())
                .filter(object -> kind(page.uiKit.classes, object) != null)
                .toList();
    }

    /** Takes a view out of the main content and into a state. An image's or a button's own spinner is no state of the page. */
    View add(State.Kind kind, Instance object, View view) {
        boolean spinner = page.uiKit.classes.is(object, "UIActivityIndicatorView");
        if (spinner
                ? page.controller.held().contains(object)
                : kind == State.Kind.LOADING
                        || view.has(View.Words.class::isInstance)
                        || page.uiKit.classes.is(object, "UITableViewCell")) {
            note(kind, view, object.source);
        }
        return View.NONE;
    }

    private void note(State.Kind kind, View view, Source source) {
        contents.computeIfAbsent(kind, unused -> new ArrayList<>()).add(view);
        sources.putIfAbsent(kind, source);
    }

    /** A library's progress HUD is a state too. */
    private void hud(Value.Term call) {
        boolean onHud = call.receiver() != null && Names.match(Paths.plain(Paths.of(call.root())), "(?i)\\w*hud");
        View status = Caption.of(call.arguments().named("withStatus", "status"), Text.Role.BODY, call.source());
        if (onHud && call.name().startsWith("showError")) {
            note(State.Kind.ERROR, status, call.source());
        } else if ((onHud && Names.match(call.name(), "show(Progress|(HUD)?Added\\w*|WithStatus)?"))
                || isSpinning(call)) {
            note(State.Kind.LOADING, status, call.source());
        }
    }

    private boolean isSpinning(Value.Term call) {
        if (call.name().equals("startAnimating")) {
            return !(call.receiver() instanceof Instance view)
                    || (page.controller.held().contains(view) && !page.uiKit.classes.is(view, "UIImageView"));
        }
        return call.name().equals("present")
                && call.arguments().first() instanceof Instance shown
                && Transitions.isSpinner(shown.type);
    }

    View views() {
        calls().forEach(this::hud);
        List<View> forks = new ArrayList<>();
        contents.forEach((kind, views) -> {
            Source source = Objects.requireNonNull(sources.get(kind));
            View content = views.size() == 1 ? views.get(0) : View.group(views).with(Trait.Flag.SOMETIMES);
            Premise shown = Premise.of(Claim.open("the app shows its " + Json.word(kind) + " view", source));
            forks.add(new View.Fork(
                    List.of(new View.Branch(shown, View.group(List.of(new View.Sign(kind), content)), source))));
        });
        return View.group(forks);
    }
}

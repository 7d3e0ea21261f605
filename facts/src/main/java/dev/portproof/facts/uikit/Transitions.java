package dev.portproof.facts.uikit;

import dev.portproof.core.Source;
import dev.portproof.facts.Action;
import dev.portproof.facts.Edge;
import dev.portproof.facts.Effect;
import dev.portproof.facts.Text;
import dev.portproof.facts.code.Names;
import dev.portproof.facts.code.Type;
import dev.portproof.facts.eval.Arguments;
import dev.portproof.facts.eval.Event;
import dev.portproof.facts.eval.Instance;
import dev.portproof.facts.eval.Machine;
import dev.portproof.facts.eval.Paths;
import dev.portproof.facts.eval.Str;
import dev.portproof.facts.eval.Value;
import dev.portproof.facts.storyboard.Segue;
import dev.portproof.facts.views.Framework;
import dev.portproof.facts.views.Trait;
import dev.portproof.facts.views.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The calls that bring another controller, or an alert, on screen. */
final class Transitions {
    private static final String ALERTS = "UIAlertController|UIAlertView|UIActionSheet";
    private static final Framework.Outcome BACK =
            new Framework.Outcome.Has(new Effect(Effect.Kind.DISMISS, null, null));

    private final Machine machine;
    private final Classes classes;
    private final Scenes scenes;

    Transitions(Machine machine, Classes classes, Scenes scenes) {
        this.machine = machine;
        this.classes = classes;
        this.scenes = scenes;
    }

    /** Whether controllers of the type are alerts, spinners or system sheets, and so never pages. */
    boolean isHandled(Type type) {
        return classes.is(
                        type,
                        ALERTS
                                + "|UIActivityViewController|UI\\w+PickerController|UIDocument\\w+|(SF|MF|PH|AV|SK|QL)\\w+Controller")
                || isSpinner(type);
    }

    static boolean isSpinner(Type type) {
        return Names.match(type.name, "(Loading|Spinner|Progress|Activity)(View)?Controller");
    }

    List<Framework.Outcome> of(Value.Term call) {
        String name = call.name();
        Value first = call.arguments().first();
        if (call.receiver() instanceof Instance alert && classes.is(alert, ALERTS) && name.startsWith("show")) {
            return List.of(alert(alert));
        } else if (Names.match(name, "pop\\w*ViewController")) {
            return List.of(BACK);
        } else if (name.equals("performSegue") && call.root() instanceof Instance controller) {
            return segues(controller, first, call);
        } else if (call.receiver() instanceof Instance container
                && classes.is(container, Containers.ANY)
                && Containers.filling(container) == call) {
            return List.of();
        }
        Edge.Kind kind = Names.match(
                        name, "pushViewController|show|showDetailViewController|setViewControllers|viewControllers=")
                ? Edge.Kind.PUSH
                : name.equals("rootViewController=")
                        ? Edge.Kind.ROOT
                        : name.startsWith("present") && !name.endsWith("=") ? Edge.Kind.SHEET : null;
        if (kind == null) {
            return List.of();
        }
        List<Instance> shown = Sent.objects(first).stream()
                .filter(each -> classes.isController(each.type))
                .toList();
        if (shown.isEmpty() && Names.match(name, "pushViewController|present")) {
            machine.ask("Destination is chosen at run time", call.source());
        }
        boolean choice = first instanceof Value.Choice && shown.stream().noneMatch(each -> isHandled(each.type));
        return choice
                ? List.of(new Framework.Outcome.Opens(kind, first))
                : shown.stream().flatMap(each -> show(each, kind).stream()).toList();
    }

    private Optional<Framework.Outcome> show(Instance controller, Edge.Kind kind) {
        if (classes.is(controller, ALERTS)) {
            return Optional.of(alert(controller));
        } else if (isHandled(controller.type)) {
            return isSpinner(controller.type)
                    ? Optional.empty()
                    : Optional.of(new Framework.Outcome.Has(new Effect(Effect.Kind.OPEN_EXTERNAL, null, null)));
        }
        Value style = Sent.value(controller, "modalPresentationStyle");
        return Optional.of(new Framework.Outcome.Opens(
                kind == Edge.Kind.SHEET && style != null ? modal(Paths.of(style)) : kind, controller));
    }

    private static Edge.Kind modal(String style) {
        return Names.match(style, "(?i).*(fullScreen|currentContext)")
                ? Edge.Kind.COVER
                : style.endsWith("popover") ? Edge.Kind.POPOVER : Edge.Kind.SHEET;
    }

    /** A segue that a control in the storyboard fires is named by its line; one from code by its identifier. */
    private List<Framework.Outcome> segues(Instance controller, Value identifier, Value.Term call) {
        List<Segue> segues = scenes.segues(controller).stream()
                .filter(segue -> identifier.arms().stream()
                        .anyMatch(arm -> arm.value() instanceof Str name
                                && (name.template().equals(segue.identifier())
                                        || name.template().equals(key(segue)))))
                .toList();
        if (identifier.arms().stream().anyMatch(arm -> !(arm.value() instanceof Str))) {
            Set<String> candidates =
                    Set.copyOf(Str.holding(identifier, call.source()).samples());
            segues = scenes.segues(controller).stream()
                    .filter(segue -> segue.identifier() != null && candidates.contains(segue.identifier()))
                    .toList();
            if (segues.isEmpty()) {
                machine.ask("Destination is chosen at run time", call.source());
            }
        }
        return segues.stream()
                .flatMap(segue -> segue.kind().equals("unwind") ? Stream.of(BACK) : perform(controller, segue).stream())
                .toList();
    }

    static String key(Segue segue) {
        return segue.source().toString();
    }

    private Optional<Framework.Outcome> perform(Instance controller, Segue segue) {
        List<Instance> made = new ArrayList<>();
        machine.record(
                true,
                () -> scenes.destination(segue).ifPresent(destination -> {
                    made.add(destination);
                    Value handed = new Value.Tuple(new Arguments(List.of(
                            new Arguments.Argument(
                                    "identifier",
                                    segue.identifier() == null
                                            ? Value.NIL
                                            : Str.of(segue.identifier(), segue.source())),
                            new Arguments.Argument("destination", destination),
                            new Arguments.Argument("destinationViewController", destination))));
                    classes.method(controller, "prepare", "for")
                            .ifPresent(found -> machine.call(machine.method(controller, found), handed));
                }));
        Edge.Kind kind = Names.match(segue.kind(), "show|push|showDetail|replace")
                ? Edge.Kind.PUSH
                : segue.kind().startsWith("popover")
                        ? Edge.Kind.POPOVER
                        : modal(Objects.requireNonNullElse(segue.style(), ""));
        return made.stream().findFirst().flatMap(destination -> show(destination, kind));
    }

    private Framework.Outcome alert(Instance alert) {
        List<View> parts = new ArrayList<>(List.of(
                Caption.of(Sent.value(alert, "title"), Text.Role.TITLE, alert.source),
                Caption.of(Sent.value(alert, "message"), Text.Role.BODY, alert.source)));
        for (Event.Call added : Sent.to(alert, "addAction")) {
            for (Instance action : Sent.objects(added.term().arguments().first())) {
                List<Value> handlers = Sent.to(action, "init").stream()
                        .flatMap(init -> init.term().arguments().closures().stream())
                        .toList();
                View button = button(
                        Sent.value(action, "title"),
                        () -> handlers.isEmpty() ? List.of() : machine.perform(handlers.get(0), true),
                        action.source);
                parts.add(added.when().isTrue() ? button : button.with(Trait.Flag.SOMETIMES));
            }
        }
        for (String label : List.of("cancelButtonTitle", "destructiveButtonTitle", "otherButtonTitles")) {
            if (Sent.value(alert, label) instanceof Str title) {
                parts.add(button(title, List::of, alert.source));
            }
        }
        return new Framework.Outcome.Raises(View.group(parts), alert.source);
    }

    private static View button(@Nullable Value title, Supplier<List<Event>> events, Source source) {
        return new View.Control(
                Action.Control.BUTTON,
                Caption.of(title, Text.Role.BODY, source),
                new View.Deed.Run(events, false),
                source);
    }
}

package dev.portproof.facts.uikit;

import dev.portproof.facts.code.Index;
import dev.portproof.facts.code.Names;
import dev.portproof.facts.code.Routine;
import dev.portproof.facts.code.Type;
import dev.portproof.facts.eval.Event;
import dev.portproof.facts.eval.Instance;
import dev.portproof.facts.eval.Machine;
import dev.portproof.facts.eval.Paths;
import dev.portproof.facts.eval.Premise;
import dev.portproof.facts.eval.Value;
import dev.portproof.facts.views.Trait;
import dev.portproof.facts.views.View;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads one view controller: runs its life cycle, its controls and its callbacks, then describes its views. */
final class ControllerPage {
    private static final List<String> LIFE_CYCLE =
            List.of("loadView", "viewDidLoad", "viewWillAppear", "viewIsAppearing", "viewDidAppear");

    final UiKit uiKit;
    final Instance controller;

    /** Everything that any of the page's code was seen to do. */
    final List<Event> events = new ArrayList<>();

    /** The calls that come only after the page has first appeared. */
    final Set<Value.Term> later = Collections.newSetFromMap(new IdentityHashMap<>());

    private final Machine machine;
    private final Map<Object, List<Event>> runs = new HashMap<>();
    private final Map<Object, Value> answers = new HashMap<>();
    private final Set<Routine> ran = Collections.newSetFromMap(new IdentityHashMap<>());
    private final List<Trait> starts = new ArrayList<>();

    ControllerPage(UiKit uiKit, Instance controller) {
        this.uiKit = uiKit;
        this.controller = controller;
        this.machine = uiKit.machine;
    }

    static void lifeCycle(UiKit uiKit, Instance controller) {
        uiKit.scenes.loadView(controller);
        LIFE_CYCLE.forEach(name -> uiKit.classes
                .method(controller, name)
                .ifPresent(found -> uiKit.machine.call(uiKit.machine.method(controller, found))));
    }

    View read() {
        List<Event> loading = record(false, () -> lifeCycle(uiKit, controller));
        starts.add(new Trait.Starts(() -> loading, true, controller.type.source));
        // The first pass runs each control, which shows what else may appear or change.
        new Hierarchy(this).page();
        callbacks();
        View view = new Hierarchy(this).page();
        Instance handedIn = Sent.objects(new Value.Items(controller.arguments.values())).stream()
                .filter(each -> Sent.to(controller, "addChild").stream()
                        .anyMatch(call -> call.term().arguments().first() == each))
                .findFirst()
                .orElse(null);
        if (handedIn != null) {
            // A controller that only frames one that it is given is no page itself.
            return uiKit.read(handedIn).with(new Trait.Attach(view, Trait.Place.OVERLAY));
        }
        for (Trait start : starts) {
            view = view.with(start);
        }
        return machine.index.isFrameworkClass(controller.type)
                ? new View.Fork(List.of(new View.Branch(Premise.TRUE, view, controller.source)))
                : new View.Component(controller.type, controller.settings(), view, controller.source);
    }

    private List<Event> record(boolean user, Runnable work) {
        List<Event> recorded = new ArrayList<>();
        ran.addAll(machine.watch(() -> recorded.addAll(machine.record(user, work))));
        events.addAll(recorded);
        return recorded;
    }

    /** What a handler does. Each is run once. */
    List<Event> run(Object key, boolean user, Runnable handler) {
        List<Event> known = runs.get(key);
        if (known == null) {
            known = record(user, handler);
            known.stream()
                    .filter(Event.Call.class::isInstance)
                    .forEach(event -> later.add(((Event.Call) event).term()));
            runs.put(key, known);
        }
        return known;
    }

    /** What a data source answers; null where it lacks the method. Each question is put once. */
    @Nullable
    Value ask(Instance source, String name, String label, Value... arguments) {
        Index.Found<Routine> found = uiKit.classes.method(source, name, label).orElse(null);
        List<Object> key = List.of(
                source,
                name,
                label,
                Stream.of(arguments)
                        .map(each -> each instanceof Value.Tuple ? each : Paths.of(each))
                        .toList());
        if (found != null && !answers.containsKey(key)) {
            record(false, () -> answers.put(key, machine.call(machine.method(source, found), arguments)));
        }
        return answers.get(key);
    }

    /** Methods that nothing was seen to call, though the system or another object may. Private ones that nothing names are dead. */
    private void callbacks() {
        List<Type> lineage = machine.index.lineage(controller.type);
        Set<String> seen = new HashSet<>();
        for (Type owner : lineage) {
            for (Routine routine : owner.routines) {
                String signature = routine.name()
                        + routine.parameters().stream()
                                .map(Routine.Parameter::label)
                                .toList();
                if (owner.kind == Type.Kind.CLASS
                        && seen.add(signature)
                        && !ran.contains(routine)
                        && routine.body() != null
                        && !routine.isStatic()
                        && isCallback(routine, owner, lineage)) {
                    List<Event> done = run(
                            routine,
                            false,
                            () -> machine.call(machine.method(controller, new Index.Found<>(owner, routine))));
                    starts.add(new Trait.Starts(
                            () -> done, isRequired(routine, lineage) || isSystems(routine), routine.source()));
                }
            }
        }
    }

    private boolean isCallback(Routine routine, Type owner, List<Type> lineage) {
        if (Names.match(routine.name(), "init|prepare|deinit|dealloc")) {
            return false;
        }
        return isRequired(routine, lineage)
                ? machine.index.isCalled(routine.name())
                : isSystems(routine) || (owner == controller.type && machine.index.isCalled(routine.name()));
    }

    private static boolean isRequired(Routine routine, List<Type> lineage) {
        return lineage.stream()
                .anyMatch(type -> type.kind == Type.Kind.PROTOCOL
                        && type.routines.stream().anyMatch(each -> each.name().equals(routine.name())));
    }

    /** Cocoa's delegate methods say what did or will happen. */
    private static boolean isSystems(Routine routine) {
        return Stream.concat(
                        Stream.of(routine.name()), routine.parameters().stream().map(Routine.Parameter::label))
                .anyMatch(
                        name -> name != null
                                && Names.match(
                                        name,
                                        "(did|should|will|clicked|commit|accessoryButtonTapped)([A-Z].*)?|.*[a-z](Did|Should|Will|Clicked).*"));
    }
}

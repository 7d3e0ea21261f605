package dev.portproof.facts.pages;

import dev.portproof.core.Source;
import dev.portproof.facts.Edge;
import dev.portproof.facts.code.Type;
import dev.portproof.facts.code.TypeName;
import dev.portproof.facts.eval.Machine;
import dev.portproof.facts.eval.Value;
import dev.portproof.facts.views.Framework;
import dev.portproof.facts.views.Trait;
import dev.portproof.facts.views.View;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds the pages that a route, a presentation or a link leads to. */
final class Destinations {
    private final Machine machine;
    private final Framework framework;

    Destinations(Machine machine, Framework framework) {
        this.machine = machine;
        this.framework = framework;
    }

    /** The pages that the content stands for when it is built from those values. */
    List<Link> to(
            Value content, Edge.Kind kind, List<Trait> around, @Nullable Trait trigger, Source source, Value... from) {
        machine.begin();
        View view = framework.read(machine.call(content, from));
        if (machine.exhausted()) {
            machine.ask(
                    "The code behind this page is too long to follow to its end, so some of its facts are missing",
                    source);
        }
        return in(view, kind, around, trigger, source);
    }

    List<Link> in(View view, Edge.Kind kind, List<Trait> around, @Nullable Trait trigger, Source source) {
        List<Link> links = new ArrayList<>();
        for (Page page : PageFinder.find(view, around, kind == Edge.Kind.ROOT, source)) {
            links.add(new Link(page, kind, page.when(), true, trigger, source));
        }
        return links;
    }

    /** The pages for a value that is handed to a navigation stack. Null where nothing around takes its type. */
    @Nullable
    List<Link> route(Value route, List<Trait> around, Source source) {
        List<Trait.Routes> tables = around.stream()
                .flatMap(trait -> trait instanceof Trait.Routes routes ? Stream.of(routes) : Stream.empty())
                .toList();
        String type = machine.typeName(route);
        Trait.Routes table = tables.stream()
                .filter(each -> takes(each, route, type))
                .findFirst()
                .orElse(null);
        boolean sure = table != null;
        if (table == null && type == null && !(route instanceof Value.Case) && !tables.isEmpty()) {
            table = tables.get(0);
            sure = tables.size() == 1;
        }
        if (table == null) {
            return null;
        }
        Value typed = table.type() == null ? route : machine.as(route, TypeName.of(table.type()), source);
        List<Link> links = to(table.content(), Edge.Kind.PUSH, around, table, source, typed);
        boolean chosenLater = route instanceof Value.Unknown
                && links.stream().map(link -> link.to().screenKey()).distinct().count() > 1;
        if (chosenLater) {
            machine.ask("Destination is chosen at run time", source);
        }
        return sure && !chosenLater ? links : links.stream().map(Link::unsure).toList();
    }

    private boolean takes(Trait.Routes table, Value route, @Nullable String type) {
        if (type == null && table.type() != null && route instanceof Value.Case found) {
            Type routes = machine.index.type(table.type(), null, "");
            return routes != null && routes.enumCase(found.name()).isPresent();
        }
        return type != null && type.equals(table.type());
    }
}

package dev.portproof.facts.swiftui;

import dev.portproof.core.Source;
import dev.portproof.facts.Picture;
import dev.portproof.facts.State;
import dev.portproof.facts.Template;
import dev.portproof.facts.Text;
import dev.portproof.facts.eval.Paths;
import dev.portproof.facts.eval.Str;
import dev.portproof.facts.eval.Value;
import dev.portproof.facts.views.View;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Views that show something and do nothing. */
final class Displays {
    private static final Pattern INFLECTED = Pattern.compile("\\^\\[|]\\(inflect: *true\\)");
    private static final Pattern LINK = Pattern.compile("\\[([^]]*)]\\([^)]*\\)");
    private static final Pattern EMPHASIS =
            Pattern.compile("\\*\\*|__|~~|`|(?<![\\w*])[*_](?=\\S)(.*?\\S)[*_](?![\\w*])");

    private Displays() {}

    static void register(BiConsumer<String, Function<Use, View>> table) {
        table.accept("Text", Displays::text);
        table.accept(
                "+",
                use -> View.group(
                        use.arguments().values().stream().map(use::view).toList()));
        table.accept("Label", use -> use.label(new Value.Group(use.arguments().closures())));
        table.accept("Image", Displays::image);
        table.accept(
                "AsyncImage KFImage WebImage LazyImage",
                use -> new View.Image(Str.holding(use.arguments().first(), use.source()), Picture.Kind.REMOTE));
        table.accept(
                "LabeledContent GroupBox Gauge",
                use -> View.group(List.of(
                        use.words(use.plain(), Text.Role.BODY),
                        use.view(use.named("label")),
                        use.words(use.term().name().equals("Gauge") ? Value.NOTHING : value(use), Text.Role.BODY),
                        use.view(use.block("content")))));
        table.accept(
                "ProgressView",
                use -> View.group(List.of(
                        use.has("value") ? View.NONE : new View.Sign(State.Kind.LOADING),
                        use.label(use.block("label")))));
        table.accept(
                "ContentUnavailableView",
                use -> View.group(List.of(
                        new View.Sign(State.Kind.EMPTY),
                        use.label(use.block("label")),
                        use.view(use.named("description")),
                        use.view(use.named("actions")))));
        table.accept("EmptyView Spacer Divider Color Canvas Path Chart", use -> View.NONE);
    }

    private static Value value(Use use) {
        return use.has("format")
                ? Paths.unknown(use.arguments().spelled(use.named("value")))
                : use.arguments()
                        .spelled(use.named("value"))
                        .map(each -> each instanceof Str str ? str.verbatim() : each);
    }

    private static View text(Use use) {
        String table = use.named("tableName") instanceof Str name ? name.template() : null;
        Value first = use.arguments().first();
        if (first instanceof Value.Term term && term.name().equals("Image")) {
            return use.view(first);
        }
        Value text = use.arguments().spelled(first).map(each -> {
            if (!(each instanceof Str literal) || !literal.key()) {
                return each;
            }
            return use.has("verbatim")
                    ? literal.verbatim()
                    : use.machine().wordings.lookUp(literal, table, null).map(Displays::withoutMarkup);
        });
        return use.words(text, Text.Role.BODY);
    }

    private static Value withoutMarkup(Value value) {
        if (!(value instanceof Str text)) {
            return value;
        }
        Str plain = text.change(part -> EMPHASIS.matcher(
                        LINK.matcher(INFLECTED.matcher(part).replaceAll("")).replaceAll("$1"))
                .replaceAll("$1"));
        if (text.parts().stream().noneMatch(part -> INFLECTED.matcher(part).find())) {
            return plain;
        }
        // iOS agrees the noun with the number itself, so the ending is not in the source.
        Iterator<String> written = text.parts().iterator();
        List<String> parts = plain.parts().stream()
                .map(part -> {
                    String before = written.next();
                    int end = before.indexOf("](");
                    return end < 0 || end > part.length()
                            ? part
                            : part.substring(0, end) + Template.placeholder("ending") + part.substring(end);
                })
                .toList();
        return new Str(
                plain.parts(),
                plain.fills(),
                plain.source(),
                false,
                Map.of("one", plain, "other", new Str(parts, plain.fills(), plain.source(), false, Map.of())));
    }

    private static View image(Use use) {
        Picture.Kind kind = use.has("systemName") ? Picture.Kind.SYMBOL : Picture.Kind.ASSET;
        return picture(use.arguments().first(), kind, use.source());
    }

    /** The symbol or image that goes with a leading title. */
    static View icon(Use use) {
        return picture(
                use.named("systemImage", "image"),
                use.has("image") ? Picture.Kind.ASSET : Picture.Kind.SYMBOL,
                use.source());
    }

    private static View picture(Value name, Picture.Kind kind, Source source) {
        return Forks.ofWordings(
                name,
                each -> each == Value.NOTHING || each instanceof Value.Nil
                        ? View.NONE
                        : new View.Image(
                                each instanceof Value.Case symbol
                                        ? Str.of(symbol.name(), source)
                                        : Str.holding(each, source),
                                kind));
    }

    /** iOS words this view itself, in the user's language and differently from version to version. */
    static View noResults(Use use) {
        return View.group(List.of(
                new View.Sign(State.Kind.EMPTY),
                new View.Box(
                        View.Layout.FOREIGN,
                        List.of(new View.Words(
                                Str.of(
                                        "No Results" + (use.has("text") ? Template.placeholder("query") : ""),
                                        use.source()),
                                Text.Role.BODY)))));
    }
}

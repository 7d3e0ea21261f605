package dev.portproof.facts.eval;

import dev.portproof.facts.project.StringTables;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Looks texts up in the app's string tables, and fills in printf-style formats. */
public final class Wordings {
    private static final Pattern SPECIFIER =
            Pattern.compile("%(?:%|(?:(\\d{1,2})\\$)?[-+0#']*\\d*(?:\\.\\d+)?(?:hh?|ll?|[qzt])?[@dDiuUxXoOfeEgGcCsS])");

    private final StringTables tables;

    Wordings(StringTables tables) {
        this.tables = tables;
    }

    /** What SwiftUI shows for the text: a literal is looked up, and any other string stays. */
    public Value localise(Value text) {
        return text.map(each -> each instanceof Str str && str.key() ? lookUp(str, null, null) : each);
    }

    public Value lookUp(Value key, @Nullable String table, @Nullable Value fallback) {
        return key.map(each -> {
            if (!(each instanceof Str text)) {
                return each;
            }
            boolean interpolated = text.key() && !text.fills().isEmpty();
            String written = interpolated
                    ? text.parts().stream().map(part -> part.replace("%", "%%")).collect(Collectors.joining("%@"))
                    : text.template();
            Str original = fallback instanceof Str given && !given.template().isEmpty() ? given : text;
            List<Value> fills = original.key() ? original.fills() : List.of();
            return tables.lookup(written, table)
                    .map(wording -> {
                        Map<String, Str> forms = new TreeMap<>();
                        wording.pluralForms()
                                .forEach((category, form) -> forms.put(category, Str.of(form, text.source())));
                        Str found = new Str(List.of(wording.format()), List.of(), text.source(), false, forms);
                        return fills.isEmpty() ? found : format(found, fills);
                    })
                    .orElseGet(original::verbatim);
        });
    }

    static Str format(Str format, List<Value> arguments) {
        String text = format.template();
        List<String> parts = new ArrayList<>();
        List<Value> fills = new ArrayList<>();
        StringBuilder part = new StringBuilder();
        Matcher specifier = SPECIFIER.matcher(text);
        while (specifier.find()) {
            boolean percent = specifier.group().equals("%%");
            specifier.appendReplacement(part, percent ? "%" : "");
            if (!percent) {
                int position = specifier.group(1) == null ? fills.size() : Integer.parseInt(specifier.group(1)) - 1;
                Value argument = position >= 0 && position < arguments.size() ? arguments.get(position) : Value.NIL;
                fills.add(
                        argument instanceof Str
                                ? argument
                                : Value.Unknown.named(
                                        Paths.key(argument) == null ? Paths.of(argument) : "value", null));
                parts.add(part.toString());
                part.setLength(0);
            }
        }
        parts.add(specifier.appendTail(part).toString());
        Map<String, Str> forms = new TreeMap<>();
        format.forms().forEach((category, form) -> forms.put(category, format(form, arguments)));
        return new Str(parts, fills, format.source(), false, forms);
    }
}

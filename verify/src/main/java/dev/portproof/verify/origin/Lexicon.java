package dev.portproof.verify.origin;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Texts of known origin, as runs of words to be found in what a screen shows. */
final class Lexicon {
    private static final Pattern HOLE = Pattern.compile(
            "\\\\\\([^()]*\\)|%(?:\\d+\\$)?(?:#@\\w+@|[-+0#']*\\d*(?:\\.\\d+)?(?:hh?|ll?|[qzt])?[@dDiuUxXfegcsS])|\\$?\\{+\\w*}+");
    private static final Pattern MARKUP = Pattern.compile("(?<=])\\([^()]*\\)|</?\\w[^<>]*>|&#?\\w+;");
    private static final Pattern BREAK = Pattern.compile("\\R|(?<=[.!?]) ");
    private static final Pattern HUMP = Pattern.compile("(?<=\\p{Ll})(?=\\p{Lu})");

    private final Set<List<String>> known = new HashSet<>();
    private final Set<List<String>> open = new HashSet<>();
    private final Map<String, List<Place>> places = new HashMap<>();

    private record Place(List<String> run, int at) {}

    /**
     * Some words on a screen that a known text has too.
     *
     * @param first whether the known text starts with them
     * @param whole whether they are all of it
     * @param open whether it is made to have other words beside it, as a template's parts are
     */
    record Match(int length, boolean first, boolean whole, boolean open) {}

    void add(String text) {
        String spaced = text.contains(" ") ? text : HUMP.matcher(text).replaceAll(" ");
        Stream.of(text, MARKUP.matcher(text).replaceAll(" "), spaced).distinct().forEach(form -> {
            String[] parts = HOLE.split(form, -1);
            Stream.of(parts).flatMap(BREAK::splitAsStream).forEach(part -> add(part, parts.length > 1));
        });
    }

    /** @param beside whether it is made to have other words beside it */
    void add(String text, boolean beside) {
        List<String> run = Token.stems(text);
        if (beside) {
            open.add(run);
        }
        if (known.add(run)) {
            for (int at = 0; at < run.size(); at++) {
                places.computeIfAbsent(run.get(at), unused -> new ArrayList<>()).add(new Place(run, at));
            }
        }
    }

    /** Each way in which the stems begin like a part of a known text. */
    Stream<Match> matches(List<String> stems) {
        return places.getOrDefault(stems.get(0), List.of()).stream().map(place -> {
            int length = 1;
            while (length < stems.size()
                    && place.at() + length < place.run().size()
                    && place.run().get(place.at() + length).equals(stems.get(length))) {
                length++;
            }
            boolean whole = length == place.run().size();
            return new Match(length, place.at() == 0, whole, whole && open.contains(place.run()));
        });
    }
}

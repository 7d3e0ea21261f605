package dev.portproof.verify;

import dev.portproof.facts.Facts;
import dev.portproof.facts.Screen;
import dev.portproof.facts.State;
import dev.portproof.facts.Template;
import dev.portproof.facts.Text;
import dev.portproof.journeys.sight.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** How well the texts read from a picture fit a state. */
record StateGuess(String state, double score) {
    /** The letters of a state's own texts that have to be found. */
    private static final int ENOUGH = 4;

    /** The states that fit best, at most one for each screen. A screen's default state wins a tie with its others. */
    static List<StateGuess> best(List<String> read, String fileName, Facts facts) {
        String page = letters(String.join("", read));
        List<StateGuess> guesses = new ArrayList<>();
        for (Screen screen : facts.screens()) {
            String named = letters(screen.id().replaceFirst("(View)?(Controller)?$", ""));
            double bonus = !named.isEmpty() && letters(fileName).contains(named) ? 1.5 : 1;
            screen.states().stream()
                    .map(state -> new StateGuess(state.id(), bonus * score(screen, state, page)))
                    .max(Comparator.comparingDouble(StateGuess::score))
                    .ifPresent(guesses::add);
        }
        double most = guesses.stream().mapToDouble(StateGuess::score).max().orElse(0);
        return guesses.stream()
                .filter(guess -> guess.score >= Math.max(ENOUGH, 0.9 * most))
                .toList();
    }

    /** A text that is found counts by its length, and a title double. One that is always there counts against it if absent. */
    private static double score(Screen screen, State state, String page) {
        double score = 0;
        for (Text text : screen.texts()) {
            int found = Stream.concat(Template.fixedParts(text.value()).stream(), text.samples().stream())
                    .map(StateGuess::letters)
                    .filter(part -> part.length() >= 3 && page.contains(part))
                    .mapToInt(String::length)
                    .max()
                    .orElse(0);
            boolean title = text.role() == Text.Role.TITLE;
            if (text.shownIn(state)) {
                score += found > 0 ? (title ? 2 : 1) * found : text.always() ? (title ? -8 : -2) : 0;
            } else if (state.kind() == State.Kind.ALERT) {
                // The page shows beneath its alert.
                score += 0.9 * found;
            }
        }
        return score;
    }

    private static String letters(String text) {
        return Words.fold(text).replaceAll("[^\\p{L}\\p{N}]", "");
    }
}

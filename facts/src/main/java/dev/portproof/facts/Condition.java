package dev.portproof.facts;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Something that has to hold.
 *
 * @param expression how the source says it. A part that no code spells out is in words, as "the list has rows" is
 * @param reads the variables that it depends on, as {@code Type.property}; an {@link Effect} names the same ones
 * @param atLaunch whether it holds after a fresh launch, before the user has changed anything; null where the source
 *     does not settle that, as when the answer comes from a server
 */
public record Condition(
        String expression, List<String> reads, @Nullable Boolean atLaunch) {
    /** The expression for what happens in a {@code catch}. */
    public static final String THROWN = "an error is thrown";

    private static final Pattern PART =
            Pattern.compile("(?:\"[^\"]*+\"|(?! && | \\|\\| ).)++| && | \\|\\| ", Pattern.DOTALL);

    /** Names with only spaces between them, which is no code unless it tests a type. */
    private static final Pattern WORDS = Pattern.compile("(?!\\S+ is \\p{Lu})[\\w:.]+(?: [\\w:.]+)++");

    /** The condition for a reader, to follow "when": its code and its words each marked up in their own way. */
    public String phrase(UnaryOperator<String> code, UnaryOperator<String> words) {
        if (parts().noneMatch(part ->
                WORDS.matcher(part.replaceAll("^[!(]+|\\)+$", "")).matches())) {
            return code.apply(expression);
        }
        return parts().map(part -> switch (part) {
                    case " && " -> " and ";
                    case " || " -> " or ";
                    default -> phrase(part, code, words);
                })
                .collect(Collectors.joining());
    }

    /** One claim, with the brackets of the groups that start or end at it. */
    private static String phrase(String part, UnaryOperator<String> code, UnaryOperator<String> words) {
        String rest = part.replaceFirst("^\\(+", "");
        int closed = (int) Math.max(
                0,
                rest.chars().filter(c -> c == ')').count()
                        - rest.chars().filter(c -> c == '(').count());
        String claim = rest.replaceFirst("\\){0," + closed + "}$", "");
        String bare = claim.replaceAll("^!\\(?|\\)$", "");
        String phrase = !WORDS.matcher(bare).matches()
                ? code.apply(claim)
                : claim.startsWith("!") ? "not (" + words.apply(bare) + ")" : words.apply(bare);
        return "(".repeat(part.length() - rest.length()) + phrase + rest.substring(claim.length());
    }

    private Stream<String> parts() {
        return PART.matcher(expression).results().map(MatchResult::group);
    }
}

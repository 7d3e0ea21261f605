package dev.portproof.facts.swift;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Rewrites what the grammar cannot parse into text of the same length that it can, so that every offset still points
 * into the original. A newly found gap in the grammar is one more rule here.
 */
final class Rewrites {
    private record Rule(Pattern pattern, UnaryOperator<String> replacement) {
        Rule(String regex, UnaryOperator<String> replacement) {
            this(Pattern.compile(regex), replacement);
        }
    }

    private static final List<Rule> RULES = List.of(
            // Freestanding macros become calls.
            new Rule(
                    "#(?<![\\w\"#]#)(?!(?:if|else|elseif|endif|available|unavailable|selector|keyPath|\\w+Literal)\\b)(?=[A-Za-z])",
                    found -> "_"),
            new Rule("\\bnonisolated\\b(?:\\(\\w+\\))?", Rewrites::blank),
            new Rule("\\((?<=throws\\()[\\w. ]+\\)", Rewrites::blank),
            new Rule("\\b(?:await|sending|consuming|borrowing)\\b(?= +[\\w(\\[!.$])(?! +in\\b)", Rewrites::blank),
            new Rule(
                    "@(?:unchecked|retroactive|preconcurrency|Sendable|MainActor|concurrent|unknown|Previewable)\\b",
                    Rewrites::blank),
            new Rule("`[^`\\n\"]+`", found -> found.replaceAll("[^\\w]", "_")),
            // The empty tuple as a value.
            new Rule("\\((?<=[(:,=] ?\\(|return \\()\\)(?! *(?:->|async|throws|in\\b))", found -> "__"),
            // A line break before a further trailing closure.
            new Rule("\\}\\s*\\n\\s*(?=(?!default\\b)\\w+: *\\{)", found -> "}" + " ".repeat(found.length() - 1)));

    private Rewrites() {}

    /** One character per byte. Any byte outside ASCII stands in as a letter, and a byte-order mark as spaces. */
    static String ascii(byte[] source) {
        char[] text = new String(source, StandardCharsets.ISO_8859_1)
                .replace("\u00EF\u00BB\u00BF", "   ")
                .replace("\u00C2\u00A0", "  ")
                .toCharArray();
        for (int i = 0; i < text.length; i++) {
            text[i] = text[i] > 127 || text[i] == 0 ? 'x' : text[i];
        }
        return new String(text);
    }

    static String apply(String text) {
        for (Rule rule : RULES) {
            text = rule.pattern()
                    .matcher(text)
                    .replaceAll(
                            found -> Matcher.quoteReplacement(rule.replacement().apply(found.group())));
        }
        return text;
    }

    static String blank(String text) {
        return " ".repeat(text.length());
    }
}

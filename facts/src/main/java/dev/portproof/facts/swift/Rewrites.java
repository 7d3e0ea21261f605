package dev.portproof.facts.swift;

import dev.portproof.facts.syntax.Rewrite;
import java.util.List;

/** The Swift that the grammar fails on. A newly found gap is one more rule here. */
final class Rewrites {
    static final List<Rewrite> RULES = List.of(
            // Freestanding macros become calls.
            new Rewrite(
                    "#(?<![\\w\"#]#)(?!(?:if|else|elseif|endif|available|unavailable|selector|keyPath|\\w+Literal)\\b)(?=[A-Za-z])",
                    found -> "_"),
            new Rewrite("\\bnonisolated\\b(?:\\(\\w+\\))?", Rewrite::blank),
            new Rewrite("\\((?<=throws\\()[\\w. ]+\\)", Rewrite::blank),
            new Rewrite("throws(?<=\\bdo throws)", Rewrite::blank),
            new Rewrite("\\b(?:await|sending|consuming|borrowing)\\b(?= +[\\w(\\[!.$])(?! +in\\b)", Rewrite::blank),
            new Rewrite(
                    "@(?:unchecked|retroactive|preconcurrency|Sendable|MainActor|concurrent|unknown|Previewable)\\b",
                    Rewrite::blank),
            new Rewrite("`[^`\\n\"]+`", found -> found.replaceAll("[^\\w]", "_")),
            new Rewrite("\\btry(?= +[\\w(\\[.])", Rewrite::blank),
            // Core Data's generated accessors have no body.
            new Rewrite(
                    "(?:@objc\\([\\w:]+\\)\\s*)?@NSManaged +(?:\\w+ +)?func .*",
                    found -> found.replaceAll("[^\\n]", " ")),
            // Closure parameters: one named after a keyword, or with an unwrapped type.
            new Rewrite(
                    "\\((?:true|false)\\)(?= +in\\b)|\\(\\s*self(?=: *\\w+[,)])",
                    found -> found.replaceFirst("\\w", "_")),
            new Rewrite("!(?=\\) +in\\b)", Rewrite::blank),
            // A comma after the last argument.
            new Rewrite(",(?=\\s*\\))", Rewrite::blank),
            // The empty tuple as a value.
            new Rewrite("\\((?<=[(:,=] ?\\(|return \\()\\)(?! *(?:->|async|throws|in\\b))", found -> "__"),
            // A line break before a further trailing closure.
            new Rewrite("\\}\\s*\\n\\s*(?=(?!default\\b)\\w+: *\\{)", found -> "}" + " ".repeat(found.length() - 1)));

    private Rewrites() {}
}

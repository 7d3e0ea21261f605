package dev.portproof.facts.swift;

import dev.portproof.facts.Question;
import dev.portproof.facts.code.Unit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.treesitter.TSNode;
import org.treesitter.TSParser;
import org.treesitter.TSTree;
import org.treesitter.TSTreeCursor;
import org.treesitter.TreeSitterSwift;

/** Parses one Swift file. It may be called from several threads. */
public final class SwiftParser {
    /** Far deeper than any real chain of modifiers, and well within the extraction's stack. */
    private static final int MAX_DEPTH = 1500;

    private static final ThreadLocal<TSParser> PARSER = ThreadLocal.withInitial(() -> {
        TSParser parser = new TSParser();
        parser.setLanguage(new TreeSitterSwift());
        return parser;
    });

    private final Syntax.Origin origin;
    private final Map<Integer, String> types = new HashMap<>();
    private final Map<Integer, String> fields = new HashMap<>();
    private final List<Question> questions = new ArrayList<>();

    private SwiftParser(String path, byte[] source) {
        origin = new Syntax.Origin(path, source);
    }

    /** The file as an iOS build with those compilation conditions sees it. */
    public static Unit read(String path, byte[] source, Set<String> flags) {
        SwiftParser parser = new SwiftParser(path, source);
        Syntax root = parser.parse(Rewrites.apply(Conditionals.select(Rewrites.ascii(source), flags)));
        return new Declarations(root.source(), parser.questions).file(root);
    }

    /** The file's tokens, without comments or layout. */
    public static List<String> tokens(byte[] source) {
        List<String> tokens = new ArrayList<>();
        collect(new SwiftParser("", source).parse(Rewrites.apply(Rewrites.ascii(source))), tokens);
        return tokens;
    }

    private static void collect(Syntax node, List<String> tokens) {
        if (node.type().endsWith("string_literal")) {
            tokens.add(String.join("\\()", Quotes.parts(node)));
            Quotes.interpolations(node).forEach(inner -> collect(inner, tokens));
        } else if (!node.children().isEmpty()) {
            node.children().forEach(child -> collect(child, tokens));
        } else if (!node.is("source_file") && !node.text().isBlank()) {
            tokens.add(node.text().strip());
        }
    }

    private Syntax parse(String text) {
        try (TSTree tree = PARSER.get().parseString(null, text);
                TSTreeCursor cursor = new TSTreeCursor(tree.getRootNode())) {
            return copy(cursor, 0, false);
        }
    }

    private Syntax copy(TSTreeCursor cursor, int depth, boolean reported) {
        TSNode node = cursor.currentNode();
        String type = types.computeIfAbsent(node.getSymbol(), unused -> node.getType());
        String field = fields.computeIfAbsent(cursor.currentFieldId(), id -> id == 0 ? "" : cursor.currentFieldName());
        int start = node.getStartByte();
        int end = node.getEndByte();
        boolean broken = type.equals("ERROR") || depth == MAX_DEPTH;
        if (broken && !reported) {
            int lines = origin.source(end).line() - origin.source(start).line() + 1;
            questions.add(new Question(
                    "This Swift was not understood (" + lines + (lines == 1 ? " line" : " lines")
                            + "), so facts in it may be missing",
                    origin.source(start)));
        }
        List<Syntax> children = List.of();
        if (depth < MAX_DEPTH && cursor.gotoFirstChild()) {
            children = new ArrayList<>(3);
            do {
                Syntax child = copy(cursor, depth + 1, reported || broken);
                if (!child.is("comment") && !child.is("multiline_comment")) {
                    children.add(child);
                }
            } while (cursor.gotoNextSibling());
            cursor.gotoParent();
        }
        return new Syntax(type, field, start, end, children, origin);
    }
}

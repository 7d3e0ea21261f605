package dev.portproof.facts.swift;

import dev.portproof.core.Source;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A node of tree-sitter's tree, copied once into Java because each step through JNI is slow. */
record Syntax(String type, String field, int start, int end, List<Syntax> children, Origin origin) {

    /** The file as it was saved. Names and literals are read from here, not from the rewritten text. */
    static final class Origin {
        private final String path;
        private final byte[] bytes;
        private final int[] lineBreaks;

        Origin(String path, byte[] bytes) {
            this.path = path;
            this.bytes = bytes;
            this.lineBreaks = IntStream.range(0, bytes.length)
                    .filter(i -> bytes[i] == '\n')
                    .toArray();
        }

        String text(int start, int end) {
            return new String(bytes, start, Math.max(0, Math.min(end, bytes.length) - start), StandardCharsets.UTF_8);
        }

        Source source(int offset) {
            int found = Arrays.binarySearch(lineBreaks, offset);
            return new Source(path, 1 + (found >= 0 ? found : -found - 1));
        }
    }

    String text() {
        return origin.text(start, end);
    }

    /** The text as an identifier, without backticks. */
    String name() {
        return text().replace("`", "");
    }

    Source source() {
        return origin.source(start);
    }

    boolean is(String other) {
        return type.equals(other);
    }

    boolean has(String childType) {
        return child(childType) != null;
    }

    @Nullable
    Syntax child(String childType) {
        for (Syntax child : children) {
            if (child.is(childType)) {
                return child;
            }
        }
        return null;
    }

    List<Syntax> all(String childType) {
        return children.stream().filter(child -> child.is(childType)).toList();
    }

    List<Syntax> fields(String name) {
        return children.stream().filter(child -> child.field.equals(name)).toList();
    }

    /** The child that follows the first one of that type. */
    @Nullable
    Syntax after(String childType) {
        for (int i = 0; i + 1 < children.size(); i++) {
            if (children.get(i).is(childType)) {
                return children.get(i + 1);
            }
        }
        return null;
    }

    Syntax first() {
        return children.isEmpty() ? this : children.get(0);
    }

    Syntax last() {
        return children.isEmpty() ? this : children.get(children.size() - 1);
    }

    /** The children from one index up to another, as a node of their own. */
    Syntax slice(int from, int to) {
        return new Syntax(
                type,
                field,
                from < children.size() ? children.get(from).start : end,
                end,
                children.subList(from, to),
                origin);
    }

    /** The runs of children between those of that type. */
    List<Syntax> split(String separator) {
        List<Syntax> runs = new ArrayList<>();
        int from = 0;
        for (int i = 0; i <= children.size(); i++) {
            if (i == children.size() || children.get(i).is(separator)) {
                runs.add(slice(from, i));
                from = i + 1;
            }
        }
        return runs;
    }

    /** The index of the first child of that type, or the number of children. */
    int indexOf(String childType) {
        int i = 0;
        while (i < children.size() && !children.get(i).is(childType)) {
            i++;
        }
        return i;
    }

    /** The children after the first one of that type. */
    Syntax from(String childType) {
        return slice(Math.min(indexOf(childType) + 1, children.size()), children.size());
    }

    /** The children before the first one of that type. */
    Syntax until(String childType) {
        return slice(0, indexOf(childType));
    }
}

package dev.portproof.context;

import dev.portproof.core.Source;
import dev.portproof.facts.Confidence;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Short marks for source lines, such as (F2:31), so that a page spells out each file's path once. */
final class SourceMarks {
    private final List<String> files = new ArrayList<>();

    SourceMarks(String firstFile) {
        files.add(firstFile);
    }

    String of(Source source) {
        if (!files.contains(source.file())) {
            files.add(source.file());
        }
        return "(F" + (files.indexOf(source.file()) + 1) + ":" + source.line() + ")";
    }

    /** The end of a fact's line. */
    String at(Source source, Confidence confidence) {
        return (confidence.sure() ? " " : ", unsure ") + of(source);
    }

    List<String> legend() {
        return IntStream.range(0, files.size())
                .mapToObj(i -> "F" + (i + 1) + " " + Markdown.code(files.get(i)))
                .toList();
    }
}

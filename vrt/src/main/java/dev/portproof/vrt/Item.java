package dev.portproof.vrt;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One thing that a picture shows. Two items are the same only if they are one object. */
final class Item {
    final Sort sort;
    final Box box;
    final int colour;
    /** The colour around it. */
    final int ground;
    /** The lines of a text, in reading order. Empty for any other sort. */
    final List<Line> lines;

    enum Sort {
        TEXT("text"),
        /** An icon, a photo, or a control without words. */
        PICTURE("picture"),
        RULE("line"),
        OUTLINE("border"),
        /** A filled area that other things lie on: a card, a bar, a button. */
        PANEL("panel");

        final String noun;

        Sort(String noun) {
            this.noun = noun;
        }
    }

    Item(Sort sort, Box box, int colour, int ground) {
        this.sort = sort;
        this.box = box;
        this.colour = colour;
        this.ground = ground;
        this.lines = List.of();
    }

    Item(List<Line> lines) {
        this.sort = Sort.TEXT;
        this.box = Box.around(lines.stream().map(line -> line.box).toList());
        this.colour = lines.get(0).colour;
        this.ground = lines.get(0).ground;
        this.lines = List.copyOf(lines);
    }

    static Item joined(List<Item> texts) {
        return texts.size() == 1
                ? texts.get(0)
                : new Item(texts.stream().flatMap(text -> text.lines.stream()).toList());
    }

    boolean isText() {
        return sort == Sort.TEXT;
    }

    /** Its words; null unless all of them were read. */
    @Nullable
    String words() {
        return !isText() || lines.stream().anyMatch(line -> line.words == null)
                ? null
                : lines.stream()
                        .map(line -> line.words)
                        .collect(Collectors.joining(" "))
                        .strip();
    }

    Line first() {
        return lines.get(0);
    }

    /** Whether the text could carry on from this one: further along its last line, or on the line below. */
    boolean leadsTo(Item next) {
        Box last = lines.get(lines.size() - 1).box;
        Box start = next.first().box;
        int height = Math.max(last.height(), start.height());
        if (last.gapY(start) < -Math.min(last.height(), start.height()) / 2) {
            return start.x() > last.x() && last.gapX(start) <= 1.5 * height;
        }
        return start.y() > last.y() && last.gapY(start) <= 1.2 * height && box.gapX(start) < height;
    }
}

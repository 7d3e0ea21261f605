package dev.portproof.vrt;

import dev.portproof.vrt.Region.Kind;
import java.util.List;

/**
 * One way in which an item differs from its partner.
 *
 * @param is what it is now, such as "#0A84FF" or "12 pt lower"
 * @param was what the expected picture has instead; empty where {@code is} says it all
 */
record Fault(Kind kind, String is, String was) {
    static Fault colour(int expected, int actual) {
        return new Fault(Kind.RECOLOURED, Colours.name(actual), Colours.name(expected));
    }

    /** Such as "‘Checkout’ is 12 pt lower and #0A84FF; iOS has #007AFF." */
    static String sentence(String name, List<Fault> faults, Words words) {
        String was = list(
                faults.stream().map(Fault::was).filter(text -> !text.isEmpty()).toList());
        return Words.capitalised(name) + " is "
                + list(faults.stream().map(Fault::is).toList())
                + (was.isEmpty() ? "" : "; " + words.reference() + " has " + was) + ".";
    }

    private static String list(List<String> parts) {
        int last = parts.size() - 1;
        return last < 1
                ? String.join("", parts)
                : String.join(", ", parts.subList(0, last)) + " and " + parts.get(last);
    }
}

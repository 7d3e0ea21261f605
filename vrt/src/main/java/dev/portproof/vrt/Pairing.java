package dev.portproof.vrt;

import dev.portproof.vrt.Item.Sort;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.ToDoubleBiFunction;

/**
 * Matches the items of two scenes. Texts that stand once on each side go first, and tell how far each part of the screen
 * has shifted. Everything else is then looked for where that shift puts it.
 */
final class Pairing {
    private static final double NEVER = Double.POSITIVE_INFINITY;

    final List<Pair> pairs = new ArrayList<>();
    /** The expected items without a partner. */
    final List<Item> lost;

    final List<Item> added;
    private final List<Pair> anchors = new ArrayList<>();
    private final Map<Item, String> keys = new HashMap<>();
    private final int scale;

    private record Offer(List<Item> expected, List<Item> actual, double cost) {}

    Pairing(Scene expected, Scene actual, int scale) {
        this.scale = scale;
        lost = new ArrayList<>(expected.items);
        added = new ArrayList<>(actual.items);
        accept((one, other) -> sameWords(one, other).filter(offer -> unique(one, lost) && unique(other, added)));
        anchors.addAll(pairs);
        accept((one, other) -> sameWords(one, other).filter(offer -> offer.cost < 12 * scale));
        paragraphs(lost);
        paragraphs(added);
        accept(priced(this::asTexts));
        accept(this::sameWords);
        anchors.clear();
        anchors.addAll(pairs);
        accept(priced(this::asShapes));
    }

    /** Takes the cheapest offers first. */
    private void accept(BiFunction<Item, Item, Optional<Offer>> offering) {
        List<Offer> offers = new ArrayList<>();
        lost.forEach(one -> added.forEach(other -> offering.apply(one, other).ifPresent(offers::add)));
        offers.sort(Comparator.comparingDouble(Offer::cost));
        for (Offer offer : offers) {
            if (lost.containsAll(offer.expected) && added.containsAll(offer.actual)) {
                lost.removeAll(offer.expected);
                added.removeAll(offer.actual);
                pairs.add(new Pair(Item.joined(offer.expected), Item.joined(offer.actual)));
            }
        }
    }

    private static BiFunction<Item, Item, Optional<Offer>> priced(ToDoubleBiFunction<Item, Item> price) {
        return (one, other) -> Optional.of(new Offer(List.of(one), List.of(other), price.applyAsDouble(one, other)))
                .filter(offer -> offer.cost < NEVER);
    }

    private String key(Item item) {
        return keys.computeIfAbsent(item, unseen -> Spelling.key(Optional.ofNullable(item.words()).orElse("")));
    }

    private boolean unique(Item text, List<Item> side) {
        return key(text).length() > 2 && side.stream().noneMatch(other -> other != text && key(other).equals(key(text)));
    }

    /** Another font breaks lines elsewhere, so the shorter side takes in the text that follows until both say the same. */
    private Optional<Offer> sameWords(Item one, Item other) {
        String left = key(one);
        String right = key(other);
        if (left.isEmpty() || right.isEmpty() || !agree(left, right)) {
            return Optional.empty();
        }
        List<Item> before = new ArrayList<>(List.of(one));
        List<Item> after = new ArrayList<>(List.of(other));
        while (!left.equals(right)) {
            boolean behind = left.length() < right.length();
            List<Item> chain = behind ? before : after;
            String rest = behind ? right.substring(left.length()) : left.substring(right.length());
            Item sofar = Item.joined(chain);
            Optional<Item> next = (behind ? lost : added)
                    .stream()
                            .filter(text -> !key(text).isEmpty() && !chain.contains(text) && agree(key(text), rest) && sofar.leadsTo(text))
                            .findFirst();
            if (next.isEmpty()) {
                return Optional.empty();
            }
            chain.add(next.get());
            left += behind ? key(next.get()) : "";
            right += behind ? "" : key(next.get());
        }
        return Optional.of(new Offer(before, after, distance(Item.joined(before).box, Item.joined(after).box)));
    }

    private static boolean agree(String one, String other) {
        return one.startsWith(other) || other.startsWith(one);
    }

    /** Joins the lines that are left into the paragraphs that they seem to form. */
    private void paragraphs(List<Item> side) {
        for (int i = 0; i < side.size(); i++) {
            for (int k = 0; k < side.size() && side.get(i).isText(); k++) {
                Item text = side.get(i);
                Item next = side.get(k);
                if (k != i
                        && next.isText()
                        && text.leadsTo(next)
                        && Colours.apart(text.colour, next.colour) < 24
                        && Math.abs(Math.log(text.first().stroke / next.first().stroke)) < 0.2) {
                    side.set(i, Item.joined(List.of(text, next)));
                    side.remove(k);
                    i -= k < i ? 1 : 0;
                    k = -1;
                }
            }
        }
    }

    /** Other words in the same place, or nearly the same words anywhere. */
    private double asTexts(Item one, Item other) {
        if (!one.isText() || !other.isText()) {
            return NEVER;
        }
        double likeness = key(one).isEmpty() ? 0 : Spelling.likeness(key(one), key(other));
        double distance = distance(one.first().box, other.first().box);
        boolean inPlace = distance < 0.7 * Math.max(one.first().box.height(), other.first().box.height()) || (distance < 40 * scale && one.box.shareIn(other.box) > 0.5);
        return inPlace || (likeness > 0.7 && likeness < 1) ? distance + (1 - likeness) * 30 * scale : NEVER;
    }

    private double asShapes(Item one, Item other) {
        double distance = distance(one.box, other.box);
        double width = Math.abs(one.box.width() - other.box.width());
        double height = Math.abs(one.box.height() - other.box.height());
        boolean sameSize = Math.max(width, height) <= 3 * scale;
        if (one.sort != other.sort) {
            // Near a threshold, one thing can be sorted in two ways.
            boolean hollow = one.sort == Sort.OUTLINE || other.sort == Sort.OUTLINE;
            return sameSize && distance < 6 * scale && !hollow ? distance + 8 * scale : NEVER;
        }
        if (one.isText()) {
            return NEVER;
        }
        Box there = one.box.moved(0, shifts(one.box.centreY(), true).stream().min(Comparator.comparingDouble(dy -> Math.abs(other.box.centreY() - one.box.centreY() - dy))).orElse(0)).grown(2 * scale);
        Box found = other.box.grown(2 * scale);
        double overlap = there.within(found).area() / (double) Math.max(there.area(), found.area());
        boolean alike = sameSize && Colours.apart(one.colour, other.colour) < 24;
        double reach = (one.sort == Sort.RULE ? 20 : 400) * scale;
        return overlap > 0.2 || (alike && distance < reach) || (one.sort == Sort.RULE && distance < 4 * scale)
                ? distance + (width + height) / 2 + (alike ? 0 : 4 * scale)
                : NEVER;
    }

    /** How far the second box lies from where the first is expected, whichever edge the two are lined up by. */
    private double distance(Box one, Box other) {
        double across = Math.min(
                Math.abs(one.centreX() - other.centreX()),
                Math.min(Math.abs(one.x() - other.x()), Math.abs(one.right() - other.right())));
        List<Integer> shifts = shifts(one.centreY(), true);
        double down = NEVER;
        for (int i = 0; i < shifts.size(); i++) {
            down = Math.min(down, Math.abs(other.centreY() - one.centreY() - shifts.get(i)) + i * scale);
        }
        return Math.hypot(across / 2, down);
    }

    /** How far things at that height may have shifted: as the nearest text did, as the one on its other side, or not. */
    List<Integer> shifts(double y, boolean inExpected) {
        Pair above = null;
        Pair below = null;
        double up = NEVER;
        double down = NEVER;
        for (Pair anchor : anchors) {
            double away = (inExpected ? anchor.expected() : anchor.actual()).box.centreY() - y;
            if (away <= 0 && -away < up) {
                up = -away;
                above = anchor;
            } else if (away > 0 && away < down) {
                down = away;
                below = anchor;
            }
        }
        Pair nearer = up <= down ? above : below;
        Pair further = up <= down ? below : above;
        if (nearer == null) {
            return List.of(0);
        }
        // On a text's own row, the text decides, unless it alone has moved.
        return further == null || Math.min(up, down) < 6 * scale && Math.abs(nearer.dy()) <= 2 * scale
                ? List.of(nearer.dy(), 0)
                : List.of(nearer.dy(), further.dy(), 0);
    }
}

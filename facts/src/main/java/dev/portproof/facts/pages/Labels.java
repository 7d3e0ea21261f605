package dev.portproof.facts.pages;

import dev.portproof.facts.Picture;
import dev.portproof.facts.Template;
import dev.portproof.facts.Text;
import dev.portproof.facts.eval.Premise;
import dev.portproof.facts.eval.Str;
import dev.portproof.facts.eval.Value;
import dev.portproof.facts.views.View;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides what a control is called. One whose label changes with the app's state is one handle for each label. */
final class Labels {
    private Labels() {}

    /** Also marks the label's words as such in the list given, or takes them out where iOS does not draw them. */
    static List<Outline.Handle> handles(
            View.Control control,
            Spot spot,
            @Nullable Value accessibilityName,
            List<Outline.Placed<View.Words>> words,
            List<Outline.Placed<View.Image>> images) {
        String symbol = images.stream()
                .filter(placed -> placed.item().kind() == Picture.Kind.SYMBOL)
                .map(placed -> placed.item().name().template())
                .filter(name -> !Template.hasPlaceholder(name))
                .findFirst()
                .orElse(null);
        boolean hidden = spot.unlabelled
                || (!images.isEmpty() && (spot.iconOnly || spot.inBar))
                || words.stream().allMatch(placed -> placed.spot().iconOnly);
        List<Outline.Handle> handles = new ArrayList<>();
        Premise unnamed = spot.when;
        boolean namedInstead = accessibilityName != null
                && (hidden
                        || (words.stream()
                                        .noneMatch(placed -> placed.spot().when.equals(spot.when))
                                && !images.isEmpty()));
        for (int i = 0; i < words.size() && !namedInstead; i++) {
            Outline.Placed<View.Words> placed = words.get(i);
            Str text = placed.item().text();
            if (placed.spot().alert == spot.alert
                    && placed.spot().gesture == spot.gesture
                    && unnamed.and(placed.spot().when).possible()
                    && !isOrnament(text, words.size())) {
                handles.add(new Outline.Handle(
                        control,
                        text,
                        symbol,
                        !hidden,
                        spot.where(placed.spot().when.and(unnamed))));
                words.set(i, new Outline.Placed<>(new View.Words(text, Text.Role.LABEL), placed.spot()));
                unnamed = unnamed.and(placed.spot().when.given(spot.when).not());
            }
        }
        if (hidden) {
            words.clear();
        }
        if (handles.isEmpty() && accessibilityName != null) {
            accessibilityName
                    .arms()
                    .forEach(arm -> handles.add(new Outline.Handle(
                            control,
                            Str.holding(arm.value(), control.source()),
                            symbol,
                            false,
                            spot.where(arm.when()))));
        }
        handles.removeIf(handle -> handle.spot.when.isFalse());
        return handles.isEmpty() ? List.of(new Outline.Handle(control, null, symbol, false, spot)) : handles;
    }

    /** An emoji or a bullet in front of the real label. */
    private static boolean isOrnament(Str text, int among) {
        return among > 1 && text.template().codePoints().noneMatch(Character::isLetterOrDigit);
    }
}

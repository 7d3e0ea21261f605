package dev.portproof.facts;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.portproof.core.Source;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a user reaches as a whole page: the root, a tab's content, a pushed or presented page.
 *
 * @param type the declared class or struct, or null for an inline view
 * @param texts its wording, in the order in which it is laid out
 * @param dataTexts places that show data alone, such as {@code \(product.name)}
 * @param states the default state first
 */
public record Screen(
        String id,
        @JsonInclude(JsonInclude.Include.ALWAYS) @Nullable String type,
        Confidence confidence,
        Source source,
        List<Text> texts,
        List<Text> dataTexts,
        List<State> states,
        List<Action> actions,
        List<Field> fields,
        List<Picture> pictures) {

    public Optional<Action> action(String actionId) {
        return actions.stream().filter(action -> action.id().equals(actionId)).findFirst();
    }
}

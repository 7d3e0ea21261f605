package dev.portproof.context;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.portproof.facts.Edge;
import dev.portproof.facts.Facts;
import dev.portproof.facts.Flow;
import dev.portproof.facts.Picture;
import dev.portproof.facts.Question;
import dev.portproof.facts.Screen;
import dev.portproof.facts.State;
import dev.portproof.facts.Text;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of one screen. This is its JSON file, and its Markdown page is written from this alone.
 *
 * @param page the Markdown file's name
 * @param assets the catalog files behind its pictures
 * @param flow the shortest way to it, or null where none is known
 * @param check the command that checks the port, with {@code WEB} for the port's folder or URL
 */
record Brief(
        int format,
        String page,
        @Nullable String title,
        @JsonUnwrapped Screen screen,
        List<WebAssets.Origin> assets,
        @Nullable Flow flow,
        List<Edge> waysIn,
        List<Edge> waysOut,
        List<Question> questions,
        String check) {
    static final String VERIFY = "portproof verify";
    private static final int FORMAT = 1;

    static Brief of(Screen screen, String page, Facts facts, List<Question> questions, WebAssets assets, Path ios) {
        return new Brief(
                FORMAT,
                page,
                title(screen),
                screen,
                screen.pictures().stream()
                        .filter(picture -> picture.kind() == Picture.Kind.ASSET)
                        .flatMap(picture -> WebAssets.named(picture.name(), assets.origins()).stream())
                        .distinct()
                        .toList(),
                facts.flow(screen.id()).orElse(null),
                facts.navigation().stream()
                        .filter(edge -> edge.to().equals(screen.id()))
                        .toList(),
                facts.navigation().stream()
                        .filter(edge -> screen.id().equals(edge.from()))
                        .toList(),
                questions,
                VERIFY + " --ios " + shellWord(ios.toAbsolutePath().normalize().toString()) + " --web WEB --json");
    }

    private static @Nullable String title(Screen screen) {
        return Stream.concat(screen.texts().stream(), screen.dataTexts().stream())
                .filter(text -> text.role() == Text.Role.TITLE)
                .filter(text -> screen.states().stream()
                        .anyMatch(state -> state.kind() != State.Kind.ALERT && text.shownIn(state)))
                .min(Comparator.comparing(text -> !text.always()))
                .map(Text::value)
                .orElse(null);
    }

    private static String shellWord(String text) {
        return text.matches("[\\w/.+-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
    }
}

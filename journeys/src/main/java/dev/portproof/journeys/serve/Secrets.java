package dev.portproof.journeys.serve;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The credentials in a recording, which must not reach fixtures that get committed. */
final class Secrets {
    private static final String MASK = "redacted";
    /** A shorter cookie, such as {@code en-US}, is an ordinary word elsewhere, and one of digits alone a time or an id. */
    private static final int SHORTEST = 12;

    private static final String NAME = "(?:[\\w-]{0,30}(?:token|password|passwd|secret|(?:api|private|access)[_-]?key)"
            + "|(?:proxy-)?authorization|(?:set-)?cookie|jwt|session[_-]?id)";
    private static final Pattern SECRET_NAME = Pattern.compile("(?i)" + NAME);
    private static final Pattern FIELD = Pattern.compile("(?i)(\"" + NAME + "\"\\s*:\\s*\")(?:[^\"\\\\]++|\\\\.)++");
    private static final Pattern PARAMETER =
            Pattern.compile("(?i)((?:^|[?&])(?:" + NAME + "|[\\w-]{0,30}(?:signature|credential))=)[^&\"'<\\s\\\\]+");
    private static final Pattern WEB_TOKEN = Pattern.compile("eyJ[\\w-]{8,}\\.[\\w-]{8,}\\.[\\w-]*");

    /** The longest first, since one may contain another. */
    private final Set<String> values =
            new TreeSet<>(Comparator.comparingInt(String::length).reversed().thenComparing(Comparator.naturalOrder()));

    Secrets(List<Har.Exchange> exchanges) {
        exchanges.stream()
                .flatMap(exchange -> Stream.of(exchange.request(), exchange.response()))
                .flatMap(Secrets::in)
                .map(pair -> pair.path("value").asText())
                .flatMap(value -> Stream.of(value.split(";")))
                .filter(part -> !part.matches("(?i)\\s*(domain|path|expires)=.*"))
                .map(part -> part.strip().replaceFirst("^[\\w.-]+[= ](?=[^=])", ""))
                .filter(value -> value.length() >= SHORTEST && !value.matches("[\\d.]+"))
                .forEach(values::add);
    }

    private static Stream<JsonNode> in(JsonNode message) {
        return Stream.concat(
                message.path("cookies").valueStream(),
                Stream.of("headers", "queryString")
                        .flatMap(list -> message.path(list).valueStream())
                        .filter(pair ->
                                SECRET_NAME.matcher(pair.path("name").asText()).matches()));
    }

    String masked(String text) {
        String masked = text;
        for (String value : values) {
            masked = masked.replace(value, MASK);
        }
        masked = FIELD.matcher(masked).replaceAll("$1" + MASK);
        masked = PARAMETER.matcher(masked).replaceAll("$1" + MASK);
        return WEB_TOKEN.matcher(masked).replaceAll(MASK);
    }
}

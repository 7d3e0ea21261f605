package dev.portproof.journeys.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.portproof.core.Problem;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.io.TempDir;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.Yaml;

/** Each repetition's number is its seed. */
class JourneyPropertiesTest {
    private static final List<String> TEXTS = List.of(
            "Cart", "no", "1.10", "007", "null", "Größe: 5", "# 1", "it's \"so\"", "設定 🙂", "- a", "[x]", " a\tb ");
    private static final List<String> SLIPS = List.of(
            ":",
            "- ",
            "\n",
            "  ",
            "\t",
            "'",
            "[",
            "{",
            "&a ",
            "*a",
            "<<: ",
            "${",
            "---\n",
            "~",
            "9999999999",
            "\0",
            "!!x ");

    @TempDir
    Path folder;

    private Random random;
    private final List<String> expected = new ArrayList<>();

    private <T> T one(List<T> from) {
        return from.get(random.nextInt(from.size()));
    }

    private List<Object> steps(int depth) {
        List<Object> steps = new ArrayList<>();
        for (int left = 1 + random.nextInt(5); left > 0; left--) {
            String text = one(TEXTS);
            Verb verb = one(
                    depth < 3
                            ? List.of(Verb.TAP_ON, Verb.ASSERT_VISIBLE, Verb.INPUT_TEXT, Verb.BACK, Verb.REPEAT)
                            : List.of(Verb.TAP_ON));
            expected.add(verb + " " + (verb.needsValue() ? text : ""));
            steps.add(
                    switch (verb) {
                        case BACK -> "back";
                        case REPEAT ->
                            Map.of("repeat", new TreeMap<>(Map.of("times", 2, "commands", steps(depth + 1))));
                        default ->
                            Map.of(
                                    verb.word(),
                                    random.nextBoolean()
                                            ? text
                                            : new TreeMap<>(Map.of("text", text, "optional", true)));
                    });
        }
        return steps;
    }

    private String written(RepetitionInfo seed) {
        random = new Random(seed.getCurrentRepetition());
        DumperOptions style = new DumperOptions();
        style.setDefaultFlowStyle(one(List.of(DumperOptions.FlowStyle.values())));
        style.setDefaultScalarStyle(
                one(List.of(DumperOptions.ScalarStyle.PLAIN, DumperOptions.ScalarStyle.DOUBLE_QUOTED)));
        style.setLineBreak(one(List.of(DumperOptions.LineBreak.values())));
        style.setIndent(2 + random.nextInt(3));
        return new Yaml(style)
                .dumpAll(List.of(Map.of("appId", "shop"), steps(0)).iterator());
    }

    private static Stream<String> flat(List<Command> commands) {
        return commands.stream()
                .flatMap(command -> Stream.concat(
                        Stream.of(command.verb() + " "
                                + command.options().text("text").orElse("")),
                        flat(command.commands())));
    }

    @RepeatedTest(150)
    void theStepsAreTheSameHoweverTheFileIsSaved(RepetitionInfo seed) throws IOException {
        String yaml = written(seed);
        Charset charset = one(List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE));
        boolean marked = !charset.equals(StandardCharsets.UTF_8) || random.nextBoolean();
        Path file = Files.writeString(folder.resolve("mein Weg.yaml"), (marked ? "\uFEFF" : "") + yaml, charset);

        assertThat(flat(JourneyFile.read(file, "it", Map.of(), "web").commands()))
                .as(yaml)
                .isEqualTo(expected);
    }

    @RepeatedTest(300)
    void aSlipIsReadOrRefusedWithTheFilesName(RepetitionInfo seed) throws IOException {
        StringBuilder yaml = new StringBuilder(written(seed));
        for (int left = 1 + random.nextInt(3); left > 0; left--) {
            int place = random.nextInt(yaml.length());
            yaml.replace(place, place + random.nextInt(4), one(SLIPS));
        }
        Path file = Files.write(folder.resolve("slip.yaml"), yaml.toString().getBytes(StandardCharsets.UTF_8));

        try {
            Journey journey = JourneyFile.read(file, "it", Map.of(), "web");
            assertThat(journey.commands())
                    .allSatisfy(command -> assertThat(command.place()).startsWith(file + ":"));
        } catch (Problem.BadInput refusal) {
            assertThat(refusal).hasMessageContaining("slip.yaml");
            assertThat(refusal.remedy()).isNotBlank();
        }
    }
}

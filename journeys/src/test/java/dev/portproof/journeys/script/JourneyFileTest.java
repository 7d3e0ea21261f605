package dev.portproof.journeys.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.portproof.core.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JourneyFileTest {
    @TempDir
    Path folder;

    @Test
    void includedFlowsGetTheirVariablesAndHooks() throws IOException {
        write(
                "parts/name.yaml",
                "appId: x\nenv: {WHO: \"${WHO || 'Pat'}\"}\n---\n- inputText: ${GREETING} ${WHO} \\${KEPT}");
        Journey journey = read("""
     appId: ${APP_ID}
     tags: [smoke]
     onFlowStart: [launchApp]
     jsEngine: graaljs
     ---
     - runFlow: parts/name.yaml
     - runFlow: {file: parts/name.yaml, env: {WHO: Ada}}
     - action: back
     """);

        assertThat(journey.all().filter(step -> step.verb() == Verb.INPUT_TEXT))
                .extracting(Command::argument)
                .containsExactly("Hello Pat ${KEPT}", "Hello Ada ${KEPT}");
        assertThat(journey.commands())
                .extracting(Command::verb)
                .containsExactly(Verb.LAUNCH_APP, Verb.RUN_FLOW, Verb.RUN_FLOW, Verb.BACK);
        assertThat(journey.all().map(Command::words)).noneMatch(words -> words.contains("Hello"));
        assertThat(journey.tags()).containsExactly("smoke");
        assertThat(journey.unset()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            quoteCharacter = '"',
            value = {
                "true: \\${GREETING}; 1",
                "true: \\${NONE}; 0",
                "true: \\${!NONE}; 1",
                "true: \\${NONE != null}; 0",
                "true: \\${maestro.platform == 'ios' || maestro.platform == 'web'}; 1",
                "true: \\${GREETING == 'a || b' && true}; 0",
                "platform: iOS; 0",
                "platform: Web; 1"
            })
    void conditionsThatNeedNoScreenAreSettledAtOnce(String condition, int steps) throws IOException {
        Journey journey =
                read("- runFlow:\n    when:\n      " + condition.replace("\\", "") + "\n    commands: [back]");

        assertThat(journey.commands().get(0).commands()).hasSize(steps);
        assertThat(journey.unsupported()).isEmpty();
    }

    @Test
    void anUnsetVariableIsValidUntilTheJourneyIsRun() throws IOException {
        Journey journey = read("- back\n- extendedWaitUntil:\n    visible: Hi\n    timeout: ${WAIT}");

        assertThatThrownBy(journey::requireVariables).hasMessageContaining("a.yaml:4: the variable WAIT");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "- runScript: a.js; `runScript`",
                "- inputRandomEmail; `inputRandomEmail`",
                "- tapOn: ${output.name}; JavaScript",
                "- pressKey: Volume Up; Volume Up",
                "- tapOn: {css: .buy}; `css`"
            })
    void whatOnlyMaestroCanDoIsNamed(String step, String name) throws IOException {
        assertThat(read("- back\n" + step).unsupported())
                .singleElement()
                .asString()
                .contains("a.yaml:2", name);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "- tapon: Cart; `tapOn`",
                "- tapOn: {txt: Cart}; `text`",
                "- pressKey: Entr; `enter`",
                "- swipe: {direction: LEFTT}; `left`",
                "- tapOn; names no element",
                "- assertVisible: {label: Hi}; names no element",
                "- tapOn: {point: middle}; a point",
                "- repeat: {commands: [back]}; `times` or `while`",
                "- eraseText: all; a whole number",
                "- runFlow: gone.yaml; no file",
                "- runFlow: a.yaml; includes itself",
                "- runFlow: b.yaml; includes itself",
                "- {back: , scroll: }; one command",
                "- inputText; needs `text`"
            })
    void aSlipGetsItsLineAndItsMending(String step, String hint) throws IOException {
        write("b.yaml", "- back\n- runFlow: a.yaml");

        assertThatThrownBy(() -> read("- back\n" + step))
                .isInstanceOfSatisfying(
                        Problem.BadInput.class,
                        problem -> assertThat(problem.getMessage() + " " + problem.remedy())
                                .contains(".yaml:2: ", hint));
    }

    @Test
    void flowsThatMultiplyEachOtherAreRefused() throws IOException {
        for (int level = 0; level < 5; level++) {
            write(level + ".yaml", ("- runFlow: " + (level + 1) + ".yaml\n").repeat(30));
        }
        write("5.yaml", "- back\n".repeat(300));

        assertThatThrownBy(() -> read("- runFlow: 0.yaml")).hasMessageContaining("more than 10000 steps");
    }

    private Journey read(String text) throws IOException {
        return JourneyFile.read(write("a.yaml", text), "a.yaml", Map.of("GREETING", "Hello"), "web");
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }
}

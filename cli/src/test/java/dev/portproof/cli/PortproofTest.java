package dev.portproof.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.portproof.core.AtomicFiles;
import dev.portproof.core.SettingsFile;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What holds for every command. */
class PortproofTest {
    @TempDir
    Path project;

    @ParameterizedTest
    @CsvSource({
        "'--json', Name a command, --help",
        "doctr --json, doctr, Did you mean doctor",
        "doctor --browsr x --json, --browsr, --browser",
        "doctor --json --ios, --ios, doctor --help",
        "doctor weather --json, weather, browser",
        "init --json --project /no/such/folder, is not a folder, portproof.yaml"
    })
    void badUsageExitsTwoWithOneJsonDocument(String line, String message, String remedy) throws IOException {
        Invocation run = Invocation.of((Object[]) line.split(" "));

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.json().at("/error/message").asText()).contains(message);
        assertThat(run.json().at("/error/remedy").asText()).contains(remedy);
        assertThat(run.stderr()).contains(message).doesNotContain("\tat ", "\u001b");
    }

    @Test
    void doctorPassesOnAMachineThatRunsTheseTests() throws IOException {
        Invocation run = Invocation.of("doctor", "--project", project, "--json");

        assertThat(run.json().path("checks"))
                .filteredOn(
                        check -> !DeviceTrials.NAMES.contains(check.path("name").asText()))
                .extracting(check -> check.path("status").asText())
                .as(run.stdout())
                .containsOnly("ok");
        assertThat(run.exitCode()).isZero();
    }

    @Test
    void doctorFailsAProgramThatIsNoBrowserAndStillChecksTheRest() throws IOException {
        AtomicFiles.write(project.resolve(SettingsFile.NAME), "ios: .\nweb: dist\nbrowser: 'false'\n");

        Invocation run = Invocation.of("doctor", "java", "settings", "browser", "--project", project, "--json");

        JsonNode checks = run.json().get("checks");
        assertThat(checks.findValuesAsText("status")).containsExactly("ok", "failed", "failed");
        assertThat(checks.at("/1/remedy").asText()).contains("Build the port");
        assertThat(checks.at("/2/detail").asText()).contains("did not start");
        assertThat(run.exitCode()).isEqualTo(3);
    }

    @Test
    void anInterruptedRunPrintsCancelledAndNothingAfterIt() throws IOException {
        StringWriter out = new StringWriter();
        Terminal terminal = new Terminal(new PrintWriter(out), new PrintWriter(new StringWriter()), List.of("--json"));

        terminal.cancel();
        terminal.print(Map.of("verdict", "FAIL"), "FAIL");

        assertThat(new Invocation(130, out.toString(), "").json().get("verdict").asText())
                .isEqualTo("CANCELLED");
    }
}

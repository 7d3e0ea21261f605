package dev.portproof.verify;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FabricatedDataTest {
    @TempDir
    Path out;

    @Test
    void aRowThatIsInNoData() {
        Judgement judgement = PaperPort.judge(out, PaperPort.PLANTS + " | Golden Pothos");

        assertThat(PaperPort.findings(judgement)).containsExactly("error fabricated-data Plants/default");
        assertThat(judgement.findings().get(0).actual()).contains("Golden Pothos");
    }

    @Test
    void aPriceThatIsInNoData() {
        Judgement judgement = PaperPort.judge(out, PaperPort.PLANT + " | $71.35");

        assertThat(PaperPort.findings(judgement)).containsExactly("error fabricated-data Plant/default");
    }

    @Test
    void theAppsDataInAnotherForm() {
        Judgement judgement = PaperPort.judge(out, PaperPort.HELP + " | FERN | $14.50");

        assertThat(PaperPort.findings(judgement)).isEmpty();
    }

    @Test
    void wordsThatNoUserSees() {
        Judgement judgement = PaperPort.judge(out, PaperPort.HELP + " | ~Golden Pothos");

        assertThat(PaperPort.findings(judgement)).isEmpty();
    }

    @Test
    void aMiswordedTextIsOnlyMissing() {
        Judgement judgement = PaperPort.judge(out, "help: #Help | Phone our gardeners | Returns are free");

        assertThat(PaperPort.findings(judgement)).containsExactly("error missing-text Help/default");
    }

    @Test
    void whatALiveBackendMayHaveSentIsNotJudged() {
        Judgement judgement = PaperPort.judge(out, "live:", PaperPort.PLANTS + " | Golden Pothos");

        assertThat(PaperPort.findings(judgement)).containsExactly("note fabricated-data Plants/default");
        assertThat(judgement.findings().get(0).message()).contains("not judged");
    }
}

package dev.portproof.verify;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BlankScreenTest {
    @TempDir
    Path out;

    @Test
    void nothingButTheTabBar() {
        Judgement judgement = PaperPort.judge(out, "help:");

        assertThat(PaperPort.findings(judgement)).containsExactly("error blank-screen Help/default");
        assertThat(PaperPort.status(judgement, "Help/default")).isEqualTo(Coverage.Status.MISSING);
    }

    @Test
    void aTitleOverNothing() {
        Judgement judgement = PaperPort.judge(out, "help: #Help");

        assertThat(PaperPort.findings(judgement)).containsExactly("error blank-screen Help/default");
    }

    @Test
    void aTabThatGoesBlankOnceItHasData() {
        Judgement judgement = PaperPort.judge(out, "cart ADD:");

        assertThat(PaperPort.findings(judgement)).containsExactly("error blank-screen Cart/default");
    }
}

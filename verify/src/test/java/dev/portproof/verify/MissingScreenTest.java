package dev.portproof.verify;

import static org.assertj.core.api.Assertions.assertThat;

import dev.portproof.facts.Confidence;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MissingScreenTest {
    @TempDir
    Path out;

    @Test
    void aPlaceholderUnderTheRightTitle() {
        Judgement judgement = PaperPort.judge(out, "help: #Help | Coming soon");

        assertThat(PaperPort.findings(judgement)).containsExactly("error missing-screen Help/default");
        assertThat(PaperPort.status(judgement, "Help/default")).isEqualTo(Coverage.Status.MISSING);
    }

    @Test
    void anUnknownPage() {
        Judgement judgement = PaperPort.judge(out, "plant: #Oops | Nothing lives here");

        assertThat(PaperPort.findings(judgement)).containsExactly("error missing-screen Plant/default");
        assertThat(PaperPort.status(judgement, "Plant/default")).isEqualTo(Coverage.Status.MISSING);
        assertThat(PaperPort.status(judgement, "Cart/default")).isEqualTo(Coverage.Status.UNREACHED);
    }

    @Test
    void absentControlsAreOneFindingOnTheirDestination() {
        Judgement judgement = PaperPort.judge(
                out,
                "plants: #Plants | Grown nearby | Fern>plant | Ivy>plant",
                "plant: #About this plant | 3 in stock | Water weekly | Add to Cart>ADD");

        assertThat(PaperPort.findings(judgement)).containsExactly("error missing-screen Help/default");
    }

    @Test
    void anUnsureEdgeFailsNothing() {
        Judgement judgement = PaperPort.judge(Shop.facts(Confidence.LOW), out, "help: #Help | Coming soon");

        assertThat(PaperPort.findings(judgement)).isEmpty();
        assertThat(PaperPort.status(judgement, "Help/default")).isEqualTo(Coverage.Status.UNREACHED);
    }
}

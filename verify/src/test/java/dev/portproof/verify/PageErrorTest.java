package dev.portproof.verify;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PageErrorTest {
    @TempDir
    Path out;

    @Test
    void isTheOneFindingForTheScreenThatItBlanks() {
        Judgement judgement = PaperPort.judge(
                out,
                "plants: #Plants | Grown nearby | Fern>plant | Ivy>plant | Help>!boom",
                "plant: #About this plant | 3 in stock | Water weekly | Add to Cart>ADD | Get Help>!boom");

        assertThat(PaperPort.findings(judgement)).containsExactly("error page-error Help/default");
        assertThat(PaperPort.status(judgement, "Help/default")).isEqualTo(Coverage.Status.MISSING);
    }
}

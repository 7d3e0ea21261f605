package dev.portproof.verify;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InconsistentDataTest {
    private static final String BEFORE = PaperPort.PLANT + " | 0 in your cart";
    private static final String AFTER = PaperPort.PLANT.replace("plant:", "plant ADD:") + " | 1 in your cart";

    @TempDir
    Path out;

    @Test
    void aCountThatTwoScreensGiveDifferently() {
        Judgement judgement = PaperPort.judge(
                Shop.counting(), out, BEFORE, AFTER, "cart ADD: #Cart | Fern | 2 in your cart | Total | Clear>alert");

        assertThat(PaperPort.findings(judgement)).containsExactly("error inconsistent-data Cart/default");
    }

    @Test
    void aCountThatAnActionChanged() {
        Judgement judgement = PaperPort.judge(
                Shop.counting(), out, BEFORE, AFTER, "cart ADD: #Cart | Fern | 1 in your cart | Total | Clear>alert");

        assertThat(PaperPort.findings(judgement)).isEmpty();
    }
}

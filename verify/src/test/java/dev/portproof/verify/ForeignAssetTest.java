package dev.portproof.verify;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ForeignAssetTest {
    @TempDir
    Path out;

    @Test
    void aPictureThatTheAppLacks() {
        Judgement judgement = PaperPort.judge(out, PaperPort.PLANT + " | %OTHER orchid.png");

        assertThat(PaperPort.findings(judgement)).containsExactly("error foreign-asset Plant/default");
        assertThat(judgement.findings().get(0).actual()).contains("orchid.png");
    }

    @Test
    void onePictureOnTwoScreensIsOneFinding() {
        Judgement judgement =
                PaperPort.judge(out, PaperPort.PLANT + " | %OTHER orchid.png", PaperPort.HELP + " | %OTHER orchid.png");

        assertThat(PaperPort.findings(judgement)).containsExactly("error foreign-asset Plant/default");
    }

    @Test
    void copiesAndIcons() {
        Judgement judgement = PaperPort.judge(out, PaperPort.PLANT + " | %OWN fern.webp | %GLYPH leaf.svg");

        assertThat(PaperPort.findings(judgement)).isEmpty();
    }
}

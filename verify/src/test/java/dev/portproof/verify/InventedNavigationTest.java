package dev.portproof.verify;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InventedNavigationTest {
    @TempDir
    Path out;

    @Test
    void aLinkToAScreenThatTheAppLacks() {
        Judgement judgement = PaperPort.judge(out, PaperPort.HELP + " | Our blog>blog", "blog: #Blog | Spring is here");

        assertThat(PaperPort.findings(judgement)).containsExactly("warning invented-navigation Help/default");
    }

    @Test
    void aLinkBetweenTwoOfTheAppsScreens() {
        Judgement judgement = PaperPort.judge(out, PaperPort.HELP + " | Fern>plant");

        assertThat(PaperPort.findings(judgement)).containsExactly("warning invented-navigation Help/default");
        assertThat(judgement.findings().get(0).message()).contains("opens Plant");
    }

    @Test
    void aControlThatGoesNowhereOrBack() {
        Judgement judgement = PaperPort.judge(out, PaperPort.HELP + " | More>help | Done>plants");

        assertThat(PaperPort.findings(judgement)).isEmpty();
    }
}

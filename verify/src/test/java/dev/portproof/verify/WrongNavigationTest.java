package dev.portproof.verify;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WrongNavigationTest {
    @TempDir
    Path out;

    @Test
    void anotherKnownScreen() {
        Judgement judgement = PaperPort.judge(
                out, "plant: #About this plant | 3 in stock | Water weekly | Add to Cart>ADD | Get Help>cart");

        assertThat(PaperPort.findings(judgement)).containsExactly("error wrong-navigation Plant/default");
        assertThat(judgement.findings().get(0).actual()).isEqualTo("Cart");
    }

    @Test
    void aScreenThatMerelyLinksToTheRightOne() {
        Judgement judgement = PaperPort.judge(
                out, "plant: #About this plant | 3 in stock | Water weekly | Add to Cart>ADD | Get Help>plants");

        assertThat(PaperPort.findings(judgement)).containsExactly("error wrong-navigation Plant/default");
    }
}

package dev.portproof.verify;

import static org.assertj.core.api.Assertions.assertThat;

import dev.portproof.facts.Edge;
import dev.portproof.facts.Facts;
import java.nio.file.Path;
import java.util.List;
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
    void anExceptionOnTheWrongScreenDoesNotHideIt() {
        Judgement judgement = PaperPort.judge(
                out,
                "plant: #About this plant | 3 in stock | Water weekly | Add to Cart>ADD | Get Help>!cart",
                "!cart: #Cart | Your cart is empty | Pick a plant first");

        assertThat(PaperPort.findings(judgement)).contains("error wrong-navigation Plant/default");
    }

    @Test
    void aCoverThatClosesItselfNeedNotBeSeen() {
        Facts shop = Shop.facts();
        List<Edge> covers = shop.navigation().stream()
                .map(edge -> edge.to().equals("Help")
                        ? new Edge(
                                edge.from(),
                                edge.to(),
                                Edge.Kind.COVER,
                                edge.action(),
                                null,
                                List.of(),
                                edge.confidence(),
                                edge.source())
                        : edge)
                .toList();
        Judgement judgement = PaperPort.judge(
                Shop.of(shop.screens(), covers), out, "help: #Cart | Your cart is empty | Pick a plant first");

        assertThat(PaperPort.findings(judgement)).isEmpty();
        assertThat(PaperPort.status(judgement, "Help/default")).isEqualTo(Coverage.Status.UNREACHED);
    }

    @Test
    void aScreenThatMerelyLinksToTheRightOne() {
        Judgement judgement = PaperPort.judge(
                out, "plant: #About this plant | 3 in stock | Water weekly | Add to Cart>ADD | Get Help>plants");

        assertThat(PaperPort.findings(judgement)).containsExactly("error wrong-navigation Plant/default");
    }

    @Test
    void theWayBackEndsElsewhere() {
        Judgement judgement = PaperPort.judge(out, "plant BACK: cart");

        assertThat(PaperPort.findings(judgement)).containsExactly("error wrong-navigation Plant/default");
    }

    @Test
    void eachRowOpensTheFirstItem() {
        Judgement judgement = PaperPort.judge(out, PaperPort.PLANT + " | Fern");

        assertThat(PaperPort.findings(judgement)).containsExactly("error wrong-navigation Plants/default");
        assertThat(judgement.findings().get(0).message()).contains("The row “Ivy”");
    }

    @Test
    void aScreenThatAReloadLosesIsANote() {
        Judgement judgement = PaperPort.judge(out, "help RELOAD: plants");

        assertThat(PaperPort.findings(judgement)).containsExactly("note wrong-navigation Help/default");
    }

    @Test
    void theOnlyRowOfAListLeadsElsewhere() {
        Judgement judgement = PaperPort.judge(out, "plants: #Plants | Grown nearby | Fern>cart | Help>help");

        assertThat(PaperPort.findings(judgement)).containsExactly("error wrong-navigation Plants/default");
    }
}

package dev.portproof.review.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.portproof.core.Finding;
import dev.portproof.core.Severity;
import dev.portproof.verify.Result;
import java.util.List;
import org.junit.jupiter.api.Test;

class DifferenceTest {
    private static final String TINT = "‘Cart’ is #0A84FF; iOS has #007AFF.";

    @Test
    void aRegionThatRepeatsIsOneItemAndHidesNoOther() {
        Result result = Results.differences(List.of(
                Results.differing("Cart/default", "The total is missing.", TINT),
                Results.differing("Home/default", TINT, "The image above ‘Home’ is #0A84FF; iOS has #007AFF."),
                Results.differing("Help/default", "‘Cart’ is #FF0000; iOS has #007AFF.")));

        assertThat(Difference.in(result.findings(), result.coverage()))
                .extracting(one -> one.finding().message(), Difference::states)
                .containsExactly(
                        tuple("The total is missing.", List.of("Cart/default")),
                        tuple(TINT, List.of("Cart/default", "Home/default")),
                        tuple("‘Cart’ is #FF0000; iOS has #007AFF.", List.of("Help/default")));
    }

    @Test
    void findingsThatDifferOnlyInTheirStateAreOne() {
        List<Finding> findings = List.of(
                Results.finding(Severity.ERROR, "Cart/default", "Cart/default does not show “Back”."),
                Results.finding(Severity.ERROR, "Help/empty", "Help/empty does not show “Back”."),
                Results.finding(Severity.WARNING, "Home/default", "Home/default does not show “Back”."),
                Results.finding(Severity.ERROR, "Cart/default", "Cart/default does not show “Pay”."));

        assertThat(Difference.in(findings, List.of()))
                .extracting(Difference::states)
                .containsExactly(
                        List.of("Cart/default", "Help/empty"), List.of("Cart/default"), List.of("Home/default"));
    }
}

package dev.portproof.review.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.ColorScheme;
import dev.portproof.core.Finding;
import dev.portproof.core.Severity;
import dev.portproof.core.Verdict;
import dev.portproof.facts.Edge;
import dev.portproof.verify.Coverage;
import dev.portproof.verify.Reach;
import dev.portproof.verify.Result;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The report as a reader meets it: opened from disk in a real browser. */
class ReportTest extends Reader {

    @Test
    void putsTheWorstFirstAndCountsWhatWasNotChecked() throws IOException {
        open(Results.mixed());

        assertThat(text("h1")).isEqualTo("FAIL The port differs from the iOS app.");
        assertThat(tab.locator(".screen h3").allInnerTexts())
                .containsExactly("Cart", "Search", "Orders", "Home", "Help");
        assertThat(tab.locator(".totals b").allInnerTexts()).containsExactly("1", "1", "1", "1", "1", "1", "0");
        assertThat(text(".gaps"))
                .contains("1 state was not reached", "1 state was waived", "1 state has no baseline", "2 places");
        assertThat(text("#unchecked")).contains("Orders/empty", "No way there is known.", "Add a scenario for it.");
    }

    @Test
    void saysWhatWasWaivedAndWhyAndThatOneScreenAloneWasChecked() throws IOException {
        Result.Run run = new Result.Run("Shop", "ios", null, "en", null, "web", "Chromium", "Phone", 0, true, "Cart");
        Coverage.Comparison differs =
                new Coverage.Comparison(Verdict.FAIL, Results.PICTURE, "Approved", 0.1, 0.9, null);
        open(new Result(
                Result.FORMAT,
                Verdict.PASS,
                run,
                null,
                List.of(
                        Results.seen("Cart/default", differs),
                        Results.unseen("Cart/scan", Coverage.Status.WAIVED, "Needs a camera")),
                List.of(),
                List.of(),
                List.of(),
                List.of(Results.finding(Severity.NOTE, "Cart/default", "It differs. Waived: Shows a clock"))));

        assertThat(text("h1")).startsWith("PASS Every state of Cart was");
        assertThat(text(".gaps")).contains("Only Cart was checked", "1 state was waived", "1 finding was waived");
        assertThat(text("#unchecked")).contains("Waived", "Needs a camera", "Cart/scan");
        assertThat(text("#screens")).doesNotContain("Failed");
    }

    @Test
    void coloursTheMapByEachScreensWorstStateAndOpensIt() throws IOException {
        Result mixed = Results.mixed();
        List<Reach.Link> ways = List.of(
                new Reach.Link(null, "Home", Edge.Kind.ROOT, null, Reach.Status.COVERED),
                new Reach.Link("Home", "Cart", Edge.Kind.PUSH, null, Reach.Status.COVERED),
                new Reach.Link("Home", "<img src=x>", Edge.Kind.PUSH, null, Reach.Status.UNREACHED));
        open(new Result(
                1, Verdict.FAIL, mixed.run(), null, mixed.coverage(), List.of(), ways, List.of(), mixed.findings()));

        String stroke = "rect => getComputedStyle(rect).stroke";
        tab.getByText("The navigation map").click();
        assertThat(tab.locator(".map [data-tone=not-compared] rect").evaluate(stroke))
                .isEqualTo("rgb(11, 102, 114)");
        assertThat(tab.locator(".map [data-tone=failed] rect").evaluate(stroke)).isEqualTo("rgb(189, 31, 45)");
        assertThat(tab.locator(".map text").allTextContents()).contains("○ 1/1 Home", "✕ 1/2 Cart", "<img src=x>");
        tab.locator(".map [data-tone=failed]").click();
        assertThat(text("dialog[open]")).contains("Tap Cart/default");
    }

    @Test
    void showsOneDifferenceOnceWithAllItsStates() throws IOException {
        open(Results.mixed());

        assertThat(tab.locator(".finding:visible .message").allInnerTexts())
                .containsExactly("A text is absent.", "The title may be absent.");
        assertThat(text(".finding[data-tone=error]"))
                .contains("Your cart", "Your basket", "Shop/CartView.swift:31", "Use the wording.")
                .contains("Cart/default", "Cart/empty");
    }

    @Test
    void opensAStateWithItsPicturesAndStepsAndPagesByKeyboard() throws IOException {
        open(Results.mixed());

        openState("Cart/default");
        assertThat(text("dialog[open]"))
                .contains("Approved web picture", "Difference", "under 0.01%", "0.9999", "Tap Cart/default");
        tab.waitForFunction(
                "[...document.querySelectorAll('dialog[open] :is(.before, .after) img')].every(i => i.naturalWidth === 393)");
        tab.keyboard().press("ArrowRight");
        assertThat(text("dialog[open][id='state-Search/default']")).contains("cannot be laid over each other");
        tab.keyboard().press("Escape");
        assertThat(tab.locator("dialog[open]").count()).isZero();
    }

    @Test
    void aLinkOpensItsStateEvenWhereScriptsAreForbidden() throws IOException {
        open(Results.mixed(), new Browser.NewContextOptions().setJavaScriptEnabled(false));

        tab.locator(".cell[href='#state-Home/default']").click();

        assertThat(text("dialog:visible")).contains("No baseline.");
    }

    @Test
    void filtersThreeHundredStates() throws IOException {
        List<Coverage> states = IntStream.range(0, 300)
                .mapToObj(i -> i % 100 == 0
                        ? Results.unseen("Screen" + i / 3 + "/s" + i, Coverage.Status.UNREACHED, "Unknown.")
                        : Results.seen("Screen" + i / 3 + "/s" + i, null))
                .toList();
        open(Results.result(Verdict.REVIEW, states, List.of()));

        tab.locator(".filters button[value=unreached]").click();

        assertThat(tab.locator(".cell:visible .name").allInnerTexts()).containsExactly("s0", "s100", "s200");
    }

    @Test
    void theAppsTextStaysText() throws IOException {
        String markup = "</dialog><b class=\"planted\">'Tom' & ${Jerry}</b>";
        String state = markup + "/default";
        open(Results.result(
                Verdict.FAIL,
                List.of(Results.unseen(state, Coverage.Status.MISSING, markup)),
                List.of(new Finding(
                        markup, Severity.ERROR, state, markup, markup, markup, Results.LINE, "`" + markup + "`"))));

        tab.locator(".cell").click();

        assertThat(text("dialog[open] h2")).isEqualTo(state);
        assertThat(texts(".finding dd")).containsExactly(markup, markup, markup);
        assertThat(tab.locator(".planted").count()).isZero();
    }

    @Test
    void aBlockedRunSaysWhyAndClaimsNothing() throws IOException {
        open(Results.blocked("No browser was found.", "Install one."));

        assertThat(text(".summary")).contains("BLOCKED", "No browser was found.", "Install one.", "0 of 0 states");
        assertThat(text("#findings")).contains("no state was seen");
    }

    @ParameterizedTest
    @CsvSource({"360, DARK", "1280, LIGHT"})
    void fitsTheWindowAndPassesAxe(int width, ColorScheme scheme) throws IOException {
        open(
                Results.mixed(),
                new Browser.NewContextOptions().setViewportSize(width, 800).setColorScheme(scheme));
        assertThat(tab.evaluate("document.documentElement.scrollWidth")).isEqualTo(width);
        assertThat(violations()).isEmpty();

        tab.locator(".cell[href='#state-Cart/default']").click();
        Locator dialog = tab.locator("dialog[open]");

        assertThat(dialog.evaluate("d => d.scrollWidth - d.clientWidth")).isEqualTo(0);
        assertThat(violations()).isEmpty();
    }

    private void open(Result result) throws IOException {
        open(result, new Browser.NewContextOptions());
    }

    private void open(Result result, Browser.NewContextOptions options) throws IOException {
        visit(Results.report(result, project).toUri(), options);
    }
}

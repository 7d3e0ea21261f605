package dev.portproof.review.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import dev.portproof.devices.browser.BrowserFinder;
import dev.portproof.devices.browser.PlaywrightRuntime;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;

/** Opens a page in a real browser, and fails a test in which it throws or asks for anything outside its folder. */
abstract class Reader {
    private static Playwright playwright;
    private static Browser browser;

    @TempDir
    Path project;

    Page tab;
    private final List<String> faults = new ArrayList<>();

    @BeforeAll
    static void launch() {
        playwright = PlaywrightRuntime.create();
        browser = playwright
                .chromium()
                .launch(new BrowserType.LaunchOptions().setExecutablePath(BrowserFinder.find(null)));
    }

    @AfterAll
    static void quit() {
        playwright.close();
    }

    @AfterEach
    void nothingFailedOrLeftTheFolder() {
        browser.contexts().forEach(context -> context.close());
        assertThat(faults).isEmpty();
    }

    void visit(URI page, Browser.NewContextOptions options) {
        String folder = page.toString().substring(0, page.toString().lastIndexOf('/'));
        tab = browser.newContext(options).newPage();
        tab.onPageError(faults::add);
        tab.onRequestFailed(request -> {
            // A reload abandons the pictures that were still loading.
            if (!request.failure().contains("ERR_ABORTED")) {
                faults.add("failed: " + request.url());
            }
        });
        tab.onRequest(request -> {
            if (!request.url().startsWith(folder)) {
                faults.add("outside: " + request.url());
            }
        });
        tab.navigate(page.toString());
    }

    String text(String selector) {
        return tab.locator(selector).innerText();
    }

    List<String> texts(String selector) {
        return tab.locator(selector).allInnerTexts();
    }

    void press(String... keys) {
        Stream.of(keys).forEach(tab.keyboard()::press);
    }

    void openState(String state) {
        tab.locator(".cell[href='#state-" + state + "']").click();
        tab.locator("dialog[open]").waitFor();
    }

    List<String> violations() {
        return new AxeBuilder(tab)
                .analyze().getViolations().stream()
                        .map(rule -> rule.getId() + " " + rule.getNodes().get(0).getHtml())
                        .toList();
    }
}

package dev.portproof.devices.browser;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.PlaywrightException;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.ServiceWorkerPolicy;
import dev.portproof.core.Display;
import dev.portproof.core.Platform;
import dev.portproof.core.Problem;
import dev.portproof.core.Viewport;
import dev.portproof.devices.Device;
import dev.portproof.devices.Driver;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A headless browser that shows the port as an iPhone would. */
public final class WebBrowser implements Device {

    private final Viewport viewport;
    private final ColorScheme scheme;
    private final BrowserChoice choice;
    private final Boundary boundary;
    private final String locale;
    private final @Nullable Instant clock;
    private final Playwright playwright = PlaywrightRuntime.create();
    private final Map<String, byte[]> knownContents = new HashMap<>();
    private Browser browser;
    private final Gate gate;

    /**
     * Starts the browser.
     *
     * @param locale a language tag, such as {@code en}
     * @param clock the page's time at each launch, or null for the real time
     */
    public WebBrowser(Path executable, Boundary boundary, String locale, @Nullable Instant clock) {
        this(BrowserChoice.of(executable, null), boundary, locale, clock, Display.USUAL);
    }

    /** The same at another size, or in the dark. */
    public WebBrowser(
            BrowserChoice choice, Boundary boundary, String locale, @Nullable Instant clock, Display display) {
        this.viewport = display.viewport();
        this.scheme = display.appearance() == Display.Appearance.DARK ? ColorScheme.DARK : ColorScheme.LIGHT;
        this.clock = clock;
        this.choice = choice;
        this.gate = new Gate(boundary);
        this.boundary = boundary;
        this.locale = locale.equals("en") ? "en-US" : locale.replace('_', '-');
        try {
            browser = launch();
        } catch (Problem.Blocked e) {
            playwright.close();
            throw e;
        }
    }

    private Browser launch() {
        try {
            Browser started = choice.start(playwright);
            if (choice.isOwnChromium()) {
                DevToolsWire.connect(started.newBrowserCDPSession(), gate);
            }
            return started;
        } catch (PlaywrightException e) {
            throw choice.failure(e);
        }
    }

    /** A server decides for itself what it runs. */
    private BrowserChoice.Engine engine() {
        return BrowserChoice.Engine.named(browser.browserType().name()).orElseThrow();
    }

    @Override
    public Renderer renderer() {
        // Two machines of one kind still draw different pixels where they have different fonts.
        try (Page page = browser.newPage(new Browser.NewPageOptions()
                .setViewportSize(viewport.width(), viewport.height())
                .setDeviceScaleFactor(viewport.scale()))) {
            Platform platform = Platform.current();
            page.setContent(PageFiles.read("fonts.html"));
            int fonts = Arrays.hashCode(page.screenshot());
            String system =
                    "%s %s, fonts %08x".formatted(platform.mac() ? "macOS" : "Linux", platform.processor(), fonts);
            return new Renderer(engine().title + " " + browser.version(), system, viewport);
        }
    }

    @Override
    public LocalDate day() {
        return clock == null ? Device.super.day() : LocalDate.ofInstant(clock, ZoneOffset.UTC);
    }

    @Override
    public Driver open() {
        if (!browser.isConnected()) {
            browser = launch();
        }
        Browser.NewContextOptions phone = new Browser.NewContextOptions()
                .setViewportSize(viewport.width(), viewport.height())
                .setDeviceScaleFactor(viewport.scale())
                .setIsMobile(engine() != BrowserChoice.Engine.FIREFOX)
                .setHasTouch(true)
                .setLocale(locale)
                .setTimezoneId("UTC")
                .setColorScheme(scheme)
                .setAcceptDownloads(false)
                .setServiceWorkers(ServiceWorkerPolicy.BLOCK);
        BrowserContext context = browser.newContext(phone);
        if (!choice.isOwnChromium()) {
            RouteWire.connect(context, gate);
        }
        Emulation emulation = engine() == BrowserChoice.Engine.CHROMIUM
                ? new DevToolsEmulation()
                : new PageEmulation(choice.isMozillasFirefox());
        return new BrowserDriver(context, emulation, gate, boundary, viewport, knownContents, clock);
    }

    @Override
    public void close() {
        playwright.close();
    }
}

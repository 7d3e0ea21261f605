package dev.portproof.devices.browser;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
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
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A headless Chromium that shows the port as an iPhone would. */
public final class Chromium implements Device {
    private static final List<String> STEADY_PICTURES = List.of(
            // Only a headless shell obeys this. It is what the full browser gets from the usual font settings.
            "--font-render-hinting=slight",
            "--disable-lcd-text",
            "--disable-partial-raster",
            // Animated GIFs and SVGs stay on their first frame.
            "--blink-settings=imageAnimationPolicy=2");

    /**
     * Chromium builds its address bar's pop-ups and a spare renderer for each fresh context, which doubles a visit's cost.
     * This flag replaces Playwright's own, so all but its first line repeat that.
     */
    private static final String NO_EXTRAS = "--disable-features="
            + "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess,"
            + "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,PaintHolding,Translate,AimEnabled,"
            + "MediaRouter,DialMediaRouteProvider,GlobalMediaControls,LensOverlay,OptimizationHints,NetworkTimeServiceQuerying,"
            + "BlockOriginHeaderModificationOnRedirect,AvoidCorsURLLoaderRestartOnRedirect,ThirdPartyStoragePartitioning";

    private final Viewport viewport;
    private final ColorScheme scheme;
    private final Path executable;
    private final Boundary boundary;
    private final String locale;
    private final @Nullable Instant clock;
    private final Playwright playwright = PlaywrightRuntime.create();
    private final Map<String, byte[]> knownContents = new HashMap<>();
    private Browser browser;
    private Gate gate;

    /**
     * Starts the browser.
     *
     * @param locale a language tag, such as {@code en}
     * @param clock the page's time at each launch, or null for the real time
     */
    public Chromium(Path executable, Boundary boundary, String locale, @Nullable Instant clock) {
        this(executable, boundary, locale, clock, Display.USUAL);
    }

    /** The same at another size, or in the dark. */
    public Chromium(Path executable, Boundary boundary, String locale, @Nullable Instant clock, Display display) {
        this.viewport = display.viewport();
        this.scheme = display.appearance() == Display.Appearance.DARK ? ColorScheme.DARK : ColorScheme.LIGHT;
        this.clock = clock;
        this.executable = executable;
        this.boundary = boundary;
        this.locale = locale.equals("en") ? "en-US" : locale.replace('_', '-');
        try {
            browser = launch();
            gate = new Gate(browser.newBrowserCDPSession(), boundary);
        } catch (PlaywrightException e) {
            playwright.close();
            throw new Problem.Blocked(
                    "The browser " + executable + " did not start: " + BrowserDriver.gist(e),
                    "Run `portproof doctor`, or name a working Chromium or Chrome as `browser:` in portproof.yaml.",
                    e);
        }
    }

    private Browser launch() {
        return playwright
                .chromium()
                .launch(new BrowserType.LaunchOptions()
                        .setExecutablePath(executable)
                        .setArgs(Stream.concat(STEADY_PICTURES.stream(), Stream.of(NO_EXTRAS))
                                .toList()));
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
            return new Renderer("Chromium " + browser.version(), system, viewport);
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
            gate = new Gate(browser.newBrowserCDPSession(), boundary);
        }
        Browser.NewContextOptions phone = new Browser.NewContextOptions()
                .setViewportSize(viewport.width(), viewport.height())
                .setDeviceScaleFactor(viewport.scale())
                .setIsMobile(true)
                .setHasTouch(true)
                .setLocale(locale)
                .setTimezoneId("UTC")
                .setColorScheme(scheme)
                .setAcceptDownloads(false)
                .setServiceWorkers(ServiceWorkerPolicy.BLOCK);
        return new BrowserDriver(browser.newContext(phone), gate, boundary, viewport, knownContents, clock);
    }

    @Override
    public void close() {
        playwright.close();
    }
}

package dev.portproof.devices.browser;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.google.gson.Gson;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import com.microsoft.playwright.Response;
import com.microsoft.playwright.options.ScreenshotAnimations;
import com.microsoft.playwright.options.WaitUntilState;
import dev.portproof.core.Element;
import dev.portproof.core.Json;
import dev.portproof.core.Problem;
import dev.portproof.core.Snapshot;
import dev.portproof.core.Viewport;
import dev.portproof.devices.Disturbance;
import dev.portproof.devices.Driver;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.Base64;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Drives the port in one fresh browser context. */
final class BrowserDriver implements Driver {
    private static final String SCRIPT = Stream.of(
                    "activity.js", "visibility.js", "layout.js", "pictures.js", "elements.js", "workers.js", "clock.js")
            .map(BrowserDriver::resource)
            .collect(Collectors.joining("\n", "(() => {\n", "\n})();"));

    private final BrowserContext context;
    private final Gate gate;
    private final Boundary boundary;
    private final Map<String, byte[]> knownContents;
    private final @Nullable Instant clock;
    private Viewport viewport;
    private final Traffic traffic;
    private final Page page;
    private final Set<String> errors = new LinkedHashSet<>();
    private @Nullable NativeDialog dialog;
    private @Nullable CDPSession session;
    private Runnable lastTap = () -> {};
    private boolean confirming;

    /** @param knownContents what pictures were found to hold in earlier visits, by their fingerprints */
    BrowserDriver(
            BrowserContext context,
            Gate gate,
            Boundary boundary,
            Viewport viewport,
            Map<String, byte[]> knownContents,
            @Nullable Instant clock) {
        this.clock = clock;
        this.knownContents = knownContents;
        this.context = context;
        this.gate = gate;
        this.boundary = boundary;
        this.viewport = viewport;
        traffic = new Traffic(context, boundary);
        gate.serve(traffic);
        context.addInitScript(SCRIPT);
        startClock();
        page = context.newPage();
        page.onPageError(error -> errors.add(error.replace(boundary.origin(), "")));
        page.onDialog(this::answer);
    }

    /** The pages that load from now on share one clock, which a reload does not set back. */
    private void startClock() {
        if (clock != null) {
            context.addInitScript(
                    "__portproof.shiftClock(" + (clock.toEpochMilli() - System.currentTimeMillis()) + ")");
        }
    }

    @Override
    public void launch() {
        startClock();
        go(boundary.port().toString());
    }

    @Override
    public void open(String address) {
        go(
                address.startsWith("/")
                        ? boundary.origin() + address
                        : boundary.port().toString().replaceFirst("#.*", "") + address);
    }

    @Override
    public void reload() {
        dialog = null;
        page.reload(new Page.ReloadOptions().setWaitUntil(WaitUntilState.COMMIT));
    }

    @Override
    public void resize(Viewport size) {
        viewport = size;
        boolean phone = size.width() < size.height();
        send(
                "Emulation.setDeviceMetricsOverride",
                Map.of(
                        "width",
                        size.width(),
                        "height",
                        size.height(),
                        "deviceScaleFactor",
                        size.scale(),
                        "mobile",
                        phone));
        page.evaluate("() => __portproof.resized()");
    }

    private void go(String url) {
        String remedy = "Check that the port opens at that address in a browser, without leaving its origin.";
        try {
            Response response = page.navigate(url, new Page.NavigateOptions().setWaitUntil(WaitUntilState.COMMIT));
            // Static hosts serve a single-page app as their 404 page, so only a server's own failure stops the run.
            if (response != null && response.status() >= 500) {
                throw new Problem.Blocked(url + " answered with status " + response.status() + ".", remedy);
            }
        } catch (PlaywrightException e) {
            throw new Problem.Blocked("The browser could not open the port: " + gist(e), remedy, e);
        }
    }

    @Override
    public Activity activity() {
        String own = ask("() => __portproof.activity()", List.of());
        return own == null ? Activity.LOADING : Collections.min(List.of(Activity.valueOf(own), traffic.activity()));
    }

    /** The page's answer, or null where it gave way to another page meanwhile. */
    private @Nullable String ask(String function, Object argument) {
        try {
            return String.valueOf(page.evaluate(function, argument));
        } catch (PlaywrightException e) {
            if (gist(e).contains("navigation")) {
                return null;
            }
            throw e;
        }
    }

    @Override
    public Snapshot look() {
        traffic.mock.deliver();
        if (dialog != null) {
            return new Snapshot(viewport, dialog.elements(viewport));
        }
        String json = null;
        while (json == null) {
            json = ask("broken => __portproof.look(broken)", List.copyOf(traffic.brokenImages()));
        }
        record Look(List<Element> elements, int scrolled, int width) {}
        Look look = parse(json, Look.class);
        return new Snapshot(viewport, look.elements(), look.scrolled(), look.width(), null, Map.of());
    }

    @Override
    public Map<Integer, byte[]> contents(List<Element> pictures) {
        record Content(int index, String key, @Nullable String png) {}
        String json = ask(
                "asked => __portproof.contents(...asked)",
                List.of(pictures.stream().map(Element::index).toList(), List.copyOf(knownContents.keySet())));
        Map<Integer, byte[]> contents = new TreeMap<>();
        for (Content content : parse(Objects.requireNonNullElse(json, "[]"), Content[].class)) {
            byte[] png = content.png() == null
                    ? knownContents.get(content.key())
                    : Base64.getDecoder().decode(content.png());
            if (png != null) {
                contents.put(content.index(), png);
                // A failure may be this visit's own.
                if (png.length > 0) {
                    knownContents.put(content.key(), png);
                }
            }
        }
        return contents;
    }

    private static <T> T parse(String json, Class<T> type) {
        try {
            return Json.MAPPER.readValue(json, type);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public byte[] picture() {
        return page.screenshot(new Page.ScreenshotOptions().setAnimations(ScreenshotAnimations.DISABLED));
    }

    @Override
    public void touch(Element element, Touch touch) {
        if (dialog != null) {
            // The question was declined to let the page go on. Saying yes means asking it again.
            confirming = dialog.confirmedBy(element);
            dialog = null;
            if (confirming) {
                lastTap.run();
            }
            return;
        }
        List<?> point =
                (List<?>) Objects.requireNonNull(page.evaluate("index => __portproof.reach(index)", element.index()));
        double x = ((Number) point.get(0)).doubleValue();
        double y = ((Number) point.get(1)).doubleValue();
        switch (touch) {
            case TAP -> {
                lastTap = () -> page.touchscreen().tap(x, y);
                lastTap.run();
            }
            case LONG_PRESS -> gesture("Input.synthesizeTapGesture", x, y, "duration", 800);
            case SWIPE_LEFT -> gesture("Input.synthesizeScrollGesture", viewport.width() * 0.7, y, "xDistance", -120);
        }
    }

    private void gesture(String command, double x, double y, String measure, int amount) {
        send(command, Map.of("x", x, "y", y, "gestureSourceType", "touch", measure, amount));
    }

    private void send(String command, Map<String, ?> arguments) {
        if (session == null) {
            session = context.newCDPSession(page);
        }
        session.send(command, new Gson().toJsonTree(arguments).getAsJsonObject());
    }

    @Override
    public void type(Element field, String text) {
        if (Boolean.TRUE.equals(
                page.evaluate("asked => __portproof.prepare(...asked)", List.of(field.index(), text)))) {
            page.keyboard().insertText(text);
        }
    }

    @Override
    public void press(Key key) {
        switch (key) {
            case ENTER -> page.keyboard().press("Enter");
            case BACK -> page.evaluate("__portproof.back()");
        }
    }

    @Override
    public void disturb(Disturbance disturbance) {
        if (disturbance.kind() == Disturbance.Kind.HOLD_TIMERS) {
            String hold = "__portproof.holdTimers()";
            context.addInitScript(hold);
            page.evaluate(hold);
        } else {
            traffic.disturb(disturbance);
        }
    }

    @Override
    public Log drainLog() {
        Log log = new Log(traffic.drain(), List.copyOf(errors));
        errors.clear();
        return log;
    }

    @Override
    public void close() {
        gate.serve(null);
        traffic.mock.close();
        context.close();
    }

    private void answer(Dialog raised) {
        if (confirming || raised.type().equals("beforeunload")) {
            confirming = false;
            raised.accept(raised.defaultValue());
        } else {
            dialog = NativeDialog.of(raised);
            raised.dismiss();
        }
    }

    /** The one line of a Playwright failure that says what went wrong. */
    static String gist(PlaywrightException e) {
        String whole = String.valueOf(e.getMessage());
        Matcher message = Pattern.compile("message='(.*)").matcher(whole);
        return message.find() ? message.group(1) : whole.lines().findFirst().orElse(whole);
    }

    static String resource(String name) {
        try (InputStream in = Objects.requireNonNull(BrowserDriver.class.getResourceAsStream(name))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

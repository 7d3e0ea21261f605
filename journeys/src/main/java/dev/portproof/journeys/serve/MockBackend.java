package dev.portproof.journeys.serve;

import static com.github.tomakehurst.wiremock.client.WireMock.aResponse;
import static com.github.tomakehurst.wiremock.client.WireMock.any;
import static com.github.tomakehurst.wiremock.client.WireMock.anyUrl;

import com.github.tomakehurst.wiremock.WireMockServer;
import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.core.WireMockConfiguration;
import com.github.tomakehurst.wiremock.http.Request;
import com.github.tomakehurst.wiremock.matching.MatchResult;
import dev.portproof.core.Json;
import dev.portproof.core.Settings;
import java.net.URI;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;

/** A server on loopback that answers from fixture files, so that a walk never touches real data. */
public final class MockBackend implements AutoCloseable {
    /** The header of a 404 that came from a missing fixture, for which the port is not to blame. */
    public static final String MISSING_FIXTURE = "x-portproof-missing-fixture";

    private static final int BY_FULL_NAME = 1;
    private static final int BY_PATH = 2;

    private final WireMockServer server;

    private MockBackend(WireMockServer server) {
        this.server = server;
    }

    public static MockBackend start(Settings.Backend backend) {
        WireMockServer server = new WireMockServer(WireMockConfiguration.options()
                .bindAddress("127.0.0.1")
                .dynamicPort()
                // WireMock would otherwise load stubs from src/test/resources in the user's working folder.
                .usingFilesUnderDirectory(backend.fixtures().resolve(".none").toString())
                // The port under test can reach this server, and must not be able to rewrite its replies.
                .adminAuthenticator(request -> false)
                .templatingEnabled(false)
                .stubCorsEnabled(true)
                .gzipDisabled(true)
                .http2PlainDisabled(true)
                .maxRequestJournalEntries(1000));
        List<Fixture> fixtures = Fixture.in(backend.fixtures().resolve("default"));
        // Among stubs of one priority, the last one added wins.
        for (int i = fixtures.size() - 1; i >= 0; i--) {
            Fixture fixture = fixtures.get(i);
            ResponseDefinitionBuilder reply = aResponse()
                    .withHeader("Content-Type", ContentTypes.of(fixture.file()))
                    .withBody(fixture.body());
            stub(server, fixture.method(), fixture.fullName(), BY_FULL_NAME, reply);
            stub(server, fixture.method(), fixture.path(), BY_PATH, reply);
        }
        server.stubFor(any(anyUrl())
                .atPriority(Integer.MAX_VALUE)
                .willReturn(aResponse()
                        .withStatus(404)
                        .withHeader(MISSING_FIXTURE, "true")
                        .withHeader("Content-Type", "application/json")
                        .withBody(Json.text(Map.of("error", "No fixture answers this request.")))));
        server.start();
        return new MockBackend(server);
    }

    /** The server's root, which ends in a slash. */
    public URI url() {
        return URI.create("http://127.0.0.1:" + server.port() + "/");
    }

    @Override
    public void close() {
        server.stop();
    }

    private static void stub(
            WireMockServer server, String method, String path, int priority, ResponseDefinitionBuilder reply) {
        server.stubFor(any(anyUrl())
                .andMatching(request -> MatchResult.of(
                        method(request).equals(method) && path(request).equals(path)))
                .atPriority(priority)
                .willReturn(reply));
    }

    private static String method(Request request) {
        return request.getMethod().getName().equals("HEAD")
                ? "GET"
                : request.getMethod().getName();
    }

    private static String path(Request request) {
        String encoded = request.getUrl().replaceFirst("\\?.*", "").replaceAll("^/+|/+$", "");
        // A plus sign stands for a space only in a query.
        String path = URLDecoder.decode(encoded.replace("+", "%2B"), StandardCharsets.UTF_8);
        return path.isEmpty() ? "index" : Normalizer.normalize(path, Normalizer.Form.NFC);
    }
}

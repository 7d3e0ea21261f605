package dev.portproof.verify.identity;

import dev.portproof.core.FileHashes;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jsoup.Jsoup;

/** What a server that Portproof did not start gives for its start page, and for that page's own scripts and styles. */
final class Served {
    /** Starts the hash of what the server says is a file, and so does not change by itself. */
    static final String FILE = "file ";

    private static final int MOST = 40;
    private static final int PATIENCE_MILLIS = 10_000;

    private Served() {}

    /** Hashes by path. Empty where the server does not answer. */
    static Map<String, String> at(URI start) {
        Map<String, String> hashes = new TreeMap<>();
        List<String> addresses = new ArrayList<>(List.of(start.toString()));
        String origin = start.getScheme() + "://" + start.getRawAuthority();
        for (int next = 0; next < Math.min(MOST, addresses.size()); next++) {
            String address = addresses.get(next);
            try {
                org.jsoup.Connection.Response reply = Jsoup.connect(address)
                        .header("Accept", next == 0 ? "text/html" : "*/*")
                        .followRedirects(false)
                        .ignoreContentType(true)
                        .ignoreHttpErrors(true)
                        .maxBodySize(0)
                        .timeout(PATIENCE_MILLIS)
                        .execute();
                hashes.put(
                        address.equals(origin) ? "/" : address.substring(origin.length()),
                        (reply.hasHeader("Last-Modified") ? FILE : "") + FileHashes.of(reply.bodyAsBytes()));
                if (next == 0) {
                    Jsoup.parse(reply.body(), address)
                            .select("script[src], link[rel=stylesheet], link[rel=modulepreload]")
                            .stream()
                            .map(tag -> tag.absUrl(tag.hasAttr("src") ? "src" : "href"))
                            .filter(linked -> linked.startsWith(origin + "/"))
                            .forEach(addresses::add);
                }
            } catch (IOException | UncheckedIOException | IllegalArgumentException silent) {
                return Map.of();
            }
        }
        return hashes;
    }
}

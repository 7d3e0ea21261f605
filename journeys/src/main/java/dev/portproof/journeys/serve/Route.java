package dev.portproof.journeys.serve;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;

/**
 * The part of a request that chooses its reply.
 *
 * @param path decoded, without a query or a slash at either end; the root is {@code index}
 */
record Route(String method, String path) {

    static Route of(String method, String target) {
        String encoded = target.replaceFirst("(?s)[?#].*", "").replaceAll("^/+|/+$", "");
        // A plus sign stands for a space only in a query, and browsers let a lone percent sign through.
        String path = URLDecoder.decode(
                encoded.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), StandardCharsets.UTF_8);
        return new Route(
                method.equals("HEAD") ? "GET" : method,
                path.isEmpty() ? "index" : Normalizer.normalize(path, Normalizer.Form.NFC));
    }

    @Override
    public String toString() {
        return method + " /" + (path.equals("index") ? "" : path);
    }
}

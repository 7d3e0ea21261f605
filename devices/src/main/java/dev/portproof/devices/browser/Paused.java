package dev.portproof.devices.browser;

import java.io.ByteArrayOutputStream;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A request that waits at the {@link Gate}, as the DevTools protocol describes it. */
record Paused(
        String requestId,
        Sent request,
        String frameId,
        String resourceType,
        @Nullable Integer responseStatusCode,
        @Nullable String responseErrorReason,
        @Nullable List<Header> responseHeaders) {

    record Header(String name, String value) {}

    record Sent(
            String url,
            String method,
            Map<String, String> headers,
            @Nullable List<Chunk> postDataEntries) {}

    record Chunk(@Nullable String bytes) {}

    boolean reads() {
        return request.method().equals("GET") || request.method().equals("HEAD");
    }

    /** The protocol has no type of its own for a worker's script. */
    boolean mayBeWorker() {
        return resourceType.equals("Other") && reads();
    }

    /** Whether the page asks for a picture in the way that lets it read the pixels. */
    boolean readsPicture() {
        return resourceType.equals("Image") && header("Origin").isPresent();
    }

    String responseType() {
        return Objects.requireNonNullElse(responseHeaders, List.<Header>of()).stream()
                .filter(header -> header.name().equalsIgnoreCase("content-type"))
                .map(Header::value)
                .findFirst()
                .orElse("application/octet-stream");
    }

    boolean preflight() {
        return request.method().equals("OPTIONS")
                && header("Access-Control-Request-Method").isPresent();
    }

    Optional<String> header(String name) {
        return request.headers().entrySet().stream()
                .filter(header -> header.getKey().equalsIgnoreCase(name))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    byte[] body() {
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        for (Chunk chunk : Objects.requireNonNullElse(request.postDataEntries(), List.<Chunk>of())) {
            body.writeBytes(Base64.getDecoder().decode(Objects.requireNonNullElse(chunk.bytes(), "")));
        }
        return body.toByteArray();
    }
}

package dev.bookonce.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.bookonce.contract.json.Json;
import java.net.URLEncoder;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A path of the API and its query. Whatever is added to either is encoded, so that it cannot name another route. */
public final class Resource {
    private static final int MOST_PAGES = 1_000_000;
    private static final byte[] NOTHING = {};

    private final Transport transport;
    private final String path;
    private final String query;

    Resource(Transport transport, String path, String query) {
        this.transport = transport;
        this.path = path;
        this.query = query;
    }

    public Resource at(String... segments) {
        if (Stream.of(segments).anyMatch(segment -> segment.matches("(?s)\\.{0,2}|.*/.*"))) {
            throw new ApiTrouble(404, "There is nothing of that name.");
        }
        return new Resource(
                transport,
                path + "/" + Stream.of(segments).map(Resource::encoded).collect(joining("/")),
                query);
    }

    public Resource with(String name, Object value) {
        return new Resource(
                transport, path, query + (query.isEmpty() ? "?" : "&") + name + "=" + encoded(value.toString()));
    }

    public byte[] bytes() {
        return transport.send("GET", path + query, NOTHING);
    }

    public JsonNode get() {
        return transport.json(bytes());
    }

    public Optional<JsonNode> find() {
        try {
            return Optional.of(get());
        } catch (ApiTrouble trouble) {
            if (trouble.isNotFound()) {
                return Optional.empty();
            }
            throw trouble;
        }
    }

    /** Fetched a page at a time, as they are used. Only a missing {@code next} ends a list: an empty page does not. */
    public Stream<JsonNode> items() {
        return pages(after -> (after == null ? this : with("after", after)).get())
                .flatMap(page -> page.path("items").valueStream());
    }

    /** Each page is asked for with the {@code next} of the one before, and the first with null. */
    public static Stream<JsonNode> pages(Function<@Nullable String, JsonNode> fetch) {
        var fetched = new AtomicInteger(1);
        return Stream.iterate(fetch.apply(null), Objects::nonNull, page -> {
            if (fetched.incrementAndGet() > MOST_PAGES) {
                throw new ApiTrouble("The list does not end after " + MOST_PAGES + " pages.", null);
            }
            return page.path("next").stringValueOpt().map(fetch).orElse(null);
        });
    }

    public JsonNode post() {
        return post(Map.of());
    }

    public JsonNode post(Object body) {
        return write("POST", body);
    }

    public JsonNode put(Object body) {
        return write("PUT", body);
    }

    public JsonNode patch(Object body) {
        return write("PATCH", body);
    }

    public JsonNode delete() {
        return transport.json(transport.send("DELETE", path + query, NOTHING));
    }

    private JsonNode write(String method, Object body) {
        return transport.json(transport.send(method, path + query, Json.MAPPER.writeValueAsBytes(body)));
    }

    private static String encoded(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }
}

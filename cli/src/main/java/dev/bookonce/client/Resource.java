package dev.bookonce.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.bookonce.contract.api.Page;
import dev.bookonce.contract.api.Requests;
import dev.bookonce.contract.json.Json;
import dev.bookonce.support.Threads;
import java.net.URLEncoder;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.ObjectReader;

/** A path of the API and its query. Whatever is added to either is encoded, so that it cannot name another route. */
public final class Resource {
    private static final int MOST_PAGES = 1_000_000;
    private static final int PAGES_AHEAD = 4;
    private static final byte[] NOTHING = {};

    private static final ObjectReader REPLIES =
            Json.MAPPER.reader().without(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES);

    /** @param page binds the reply, in the thread that uses it */
    private record Fetched<T>(
            Supplier<Page<T>> page, @Nullable String next) {}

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

    public <T> T get(Class<T> reply) {
        return send("GET", NOTHING, reply);
    }

    public <T> Optional<T> find(Class<T> reply) {
        try {
            return Optional.of(get(reply));
        } catch (ApiTrouble trouble) {
            if (trouble.isNotFound()) {
                return Optional.empty();
            }
            throw trouble;
        }
    }

    public <T> Page<T> page(Class<T> item) {
        return pageOf(bytes(), item);
    }

    /** Lists the items, fetching each page when it is needed. A list ends when {@code next} is missing, not at an empty page. */
    public <T> Stream<T> items(Class<T> item) {
        return pages(after -> after(after).page(item), Page::next).flatMap(page -> page.items().stream());
    }

    /** Like {@link #items}, for a list that is read to its end: a few pages are fetched while those before them are used. */
    public <T> Stream<T> allItems(Class<T> item) {
        var ahead = new ArrayDeque<>(List.of(CompletableFuture.completedFuture(fetch(null, item))));
        return pages(
                        after -> {
                            while (ahead.size() <= PAGES_AHEAD) {
                                ahead.add(ahead.getLast()
                                        .thenApplyAsync(
                                                before -> before.next() == null ? before : fetch(before.next(), item),
                                                task -> Threads.named("next-page")
                                                        .newThread(task)
                                                        .start()));
                            }
                            return awaited(ahead.remove()).page().get();
                        },
                        Page::next)
                .flatMap(page -> page.items().stream());
    }

    public Resource after(@Nullable String next) {
        return next == null ? this : with("after", next);
    }

    /** Each page is asked for with the {@code next} of the one before, and the first with null. */
    public static <P> Stream<P> pages(Function<@Nullable String, P> fetch, Function<P, @Nullable String> next) {
        var fetched = new AtomicInteger(1);
        return Stream.iterate(fetch.apply(null), Objects::nonNull, page -> {
            if (fetched.incrementAndGet() > MOST_PAGES) {
                throw new ApiTrouble("The list does not end after " + MOST_PAGES + " pages.", null);
            }
            return Optional.ofNullable(next.apply(page)).map(fetch).orElse(null);
        });
    }

    public <T> T post(Class<T> reply) {
        return post(new Requests.Empty(), reply);
    }

    public <T> T post(Record body, Class<T> reply) {
        return send("POST", Json.MAPPER.writeValueAsBytes(body), reply);
    }

    public <T> T put(Record body, Class<T> reply) {
        return send("PUT", Json.MAPPER.writeValueAsBytes(body), reply);
    }

    public <T> T patch(Record body, Class<T> reply) {
        return send("PATCH", Json.MAPPER.writeValueAsBytes(body), reply);
    }

    public <T> T delete(Class<T> reply) {
        return send("DELETE", NOTHING, reply);
    }

    private <T> Fetched<T> fetch(@Nullable String after, Class<T> item) {
        byte[] reply = after(after).bytes();
        return transport.read(reply, json -> {
            while (json.nextName() != null && !json.currentName().equals("next")) {
                json.nextToken();
                json.skipChildren();
            }
            return new Fetched<>(() -> pageOf(reply, item), json.nextStringValue());
        });
    }

    private <T> Page<T> pageOf(byte[] reply, Class<T> item) {
        return transport.read(
                reply,
                REPLIES.forType(Json.MAPPER.getTypeFactory().constructParametricType(Page.class, item))::readValue);
    }

    private static <T> T awaited(CompletableFuture<T> reply) {
        try {
            return reply.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof ApiTrouble trouble ? trouble : e;
        }
    }

    private <T> T send(String method, byte[] body, Class<T> reply) {
        return transport.read(transport.send(method, path + query, body), REPLIES.forType(reply)::readValue);
    }

    private static String encoded(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }
}

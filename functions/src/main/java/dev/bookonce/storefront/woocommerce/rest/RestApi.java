package dev.bookonce.storefront.woocommerce.rest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.settings.Platform;
import dev.bookonce.runtime.Http;
import dev.bookonce.runtime.Http.Reply;
import dev.bookonce.storefront.Node;
import dev.bookonce.storefront.NotNow;
import dev.bookonce.storefront.ShopTrouble;
import dev.bookonce.storefront.Urgency;
import java.net.URI;
import java.net.URLEncoder;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Calls one shop's REST API, for one piece of work. */
record RestApi(WooCommerce.Memory shop, Urgency urgency, Instant deadline, Clock clock) {
    private static final String VERSION_3 = "/wc/v3";
    private static final int MOST_MEGABYTES = 8;
    private static final int LARGEST_REPLY = MOST_MEGABYTES << 20;
    private static final int MOST_PAGES = 20;
    private static final Duration USUAL_REST = Duration.ofSeconds(30);

    /** A reply that is JSON. */
    record Answer(Reply reply, Node body) {
        /** WordPress's name for what went wrong; empty if nothing did. */
        String error() {
            return reply.succeeded() ? "" : body.json().path("code").asString("");
        }

        List<Node> items() {
            if (!body.json().isArray()) {
                throw body.garbled("list");
            }
            return body.json()
                    .valueStream()
                    .map(item -> new Node(Platform.WOOCOMMERCE, item, "item"))
                    .toList();
        }
    }

    /** @param expected the errors that the caller deals with; any other is thrown */
    Answer get(String route, Map<String, ?> query, String... expected) {
        return call(VERSION_3 + route, query, null, expected);
    }

    Answer post(String route, ObjectNode body, String... expected) {
        return call(VERSION_3 + route, Map.of(), Json.write(body), expected);
    }

    /** WordPress's own index, which takes a key for a user's name and refuses it. */
    Node index(String fields) {
        return call("/", Map.of("_fields", fields), null).body();
    }

    /** Every page of a list. */
    List<Node> all(String route, Map<String, ?> query, String what) {
        var items = new ArrayList<Node>();
        for (int page = 1; page <= MOST_PAGES; page++) {
            var paged = new HashMap<String, Object>(query);
            paged.putAll(Map.of("per_page", Pace.LARGEST_PAGE, "page", page));
            List<Node> more = get(route, paged).items();
            items.addAll(more);
            if (more.size() < Pace.LARGEST_PAGE) {
                return items;
            }
        }
        throw ShopTrouble.tooLarge(
                "It has " + items.size() + " " + what + " or more, which is past what BookOnce reads.");
    }

    void awaitRest() {
        shop.pace().await(urgency, deadline);
    }

    private Answer call(String route, Map<String, ?> query, @Nullable String body, String... expected) {
        awaitRest();
        Instant started = clock.instant();
        Http.Result result = shop.http().send(new Http.Request(url(route, query), headers(route), body, LARGEST_REPLY));
        shop.pace().answeredIn(Duration.between(started, clock.instant()));
        if (result instanceof Reply reply && reply.status() == 429) {
            shop.pace().rest(reply.askedToWait(clock.instant()).orElse(USUAL_REST));
            throw new ShopTrouble(NotNow.Cause.OUT_OF_TIME, "The shop's server has asked for fewer calls.");
        }
        if (result instanceof Reply reply && reply.body().length() >= LARGEST_REPLY) {
            shop.pace().askForLess();
            throw ShopTrouble.tooLarge(
                    "WooCommerce's reply is larger than " + MOST_MEGABYTES + " MB, which is all that BookOnce reads.");
        }
        Optional<Answer> answer = result instanceof Reply reply ? parsed(reply) : Optional.empty();
        return answer.filter(
                        given -> given.reply().succeeded() || List.of(expected).contains(given.error()))
                .orElseThrow(() -> {
                    shop.facts().forget();
                    if (result instanceof Reply reply && reply.status() >= 500) {
                        // PHP runs out of memory or time on a page that is too large for its server.
                        shop.pace().askForLess();
                    }
                    return new Failures(shop.settings().adminUrl())
                            .of(result, answer.map(Answer::error).orElse(null));
                });
    }

    /** Parsed as bytes, since many a theme's file puts a byte order mark before every reply. */
    private static Optional<Answer> parsed(Reply reply) {
        try {
            return Optional.of(Json.MAPPER.readTree(reply.body().getBytes(UTF_8)))
                    .filter(JsonNode::isContainer)
                    .map(json -> new Answer(reply, new Node(Platform.WOOCOMMERCE, json, "body")));
        } catch (JacksonException | NumberFormatException e) {
            return Optional.empty();
        }
    }

    /** This form works whatever the shop's permalinks are. The time makes each address one that no cache has. */
    private URI url(String route, Map<String, ?> query) {
        String parameters = new TreeMap<>(query)
                .entrySet().stream()
                        .map(parameter -> "&" + parameter.getKey() + "="
                                + URLEncoder.encode(parameter.getValue().toString(), UTF_8))
                        .collect(joining());
        return URI.create(shop.settings().adminUrl() + "/index.php/wp-json" + route + "?rest_route=" + route
                + parameters + "&_=" + clock.millis());
    }

    private Map<String, String> headers(String route) {
        var headers = new HashMap<>(
                Map.of("Accept", "application/json", "Content-Type", "application/json", "Cache-Control", "no-cache"));
        if (route.startsWith(VERSION_3)) {
            String key = shop.settings().consumerKey() + ":" + shop.settings().consumerSecret();
            headers.put("Authorization", "Basic " + Base64.getEncoder().encodeToString(key.getBytes(UTF_8)));
        }
        return headers;
    }
}

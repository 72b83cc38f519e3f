package dev.bookonce.tests.trial;

import static java.util.stream.Collectors.groupingBy;

import dev.bookonce.contract.api.OrderView;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.json.Json;
import dev.bookonce.local.shopify.Capture;
import dev.bookonce.local.trial.TriedOrder;
import dev.bookonce.runtime.Http;
import dev.bookonce.tests.world.ShopBooks;
import dev.bookonce.tests.world.World;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/** Plays a captured order through the real handlers. */
final class Replay {
    private static final String DOMAIN = "captured.myshopify.com";

    private Replay() {}

    static Capture.Result of(Capture capture, Path directory) {
        var world = new World(directory);
        world.pass(Duration.between(world.ports().now(), capture.at()));
        ShopBooks books = world.connect(
                world.newShopify(DOMAIN),
                settings -> settings.put("bookFrom", capture.bookFrom().toString())
                        .put("invoiceOn", Json.name(capture.invoiceOn())));
        Map<String, Deque<JsonNode>> replies = capture.replies().stream()
                .collect(groupingBy(
                        Capture.Reply::query,
                        Collectors.mapping(Capture.Reply::body, Collectors.toCollection(ArrayDeque::new))));
        world.ports().http().serve(DOMAIN, request -> {
            Deque<JsonNode> inTurn = replies.get(Capture.Reply.queryOf(request));
            inTurn.add(inTurn.getFirst());
            return new Http.Reply(200, Map.of(), inTurn.removeFirst().toString());
        });
        // What does not add up is held only at the second reading.
        for (int read = 0; read < 2; read++) {
            books.call("POST", "/orders/" + capture.orderId() + "/retry", "").ok();
            world.process();
            world.pass(Duration.ofSeconds(1));
        }
        return TriedOrder.resultOf(
                Json.MAPPER.treeToValue(books.get("/orders/" + capture.orderId()), OrderView.class),
                books.feed().stream()
                        .map(entry -> Json.MAPPER.treeToValue(entry, FeedEntry.class))
                        .toList());
    }
}

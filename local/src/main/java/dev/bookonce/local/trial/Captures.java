package dev.bookonce.local.trial;

import dev.bookonce.cli.base.Trouble;
import dev.bookonce.contract.api.OrderView;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.json.Json;
import dev.bookonce.lambda.Ports;
import dev.bookonce.runtime.Http;
import dev.bookonce.shops.Shop;
import dev.bookonce.storefront.shopify.Node;
import dev.bookonce.storefront.shopify.ShopifyTrouble;
import dev.bookonce.storefront.shopify.admin.AdminApi;
import dev.bookonce.storefront.shopify.admin.Installation;
import dev.bookonce.storefront.shopify.admin.OrderReader;
import dev.bookonce.storefront.shopify.admin.OrderTotals;
import dev.bookonce.storefront.shopify.admin.Shopify;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** Reads an order once more, and saves what Shopify says. */
final class Captures {
    private final List<Capture.Reply> heard = new ArrayList<>();
    private final Shopify shopify;
    private final Shop shop;
    private final Path directory;
    private int saved;

    Captures(Ports ports, Shop shop, Path directory) {
        this.shop = shop;
        this.directory = directory;
        shopify = new Shopify(
                request -> hear(request, ports.http().send(request)),
                ports.table(),
                ports.vault(),
                ports.clock(),
                ports.sleeper());
    }

    Path save(OrderView order, List<FeedEntry> entries) {
        heard.clear();
        AdminApi api = shopify.background(shop.settings(), Instant.now().plus(Duration.ofMinutes(10)));
        try {
            Installation.read(api);
            OrderTotals.read(api, List.of(order.id()));
            OrderReader.read(api, order.id());
        } catch (ShopifyTrouble trouble) {
            // The reply that cannot be read is just what is wanted.
        }
        var scrubber =
                new Scrubber(order.id(), heard.stream().map(Capture.Reply::body).toList());
        var capture = new Capture(
                Instant.now(),
                shop.bookFrom(),
                shop.settings().trigger(),
                scrubber.id(order.id()),
                Capture.Result.of(order, entries),
                heard.stream()
                        .map(reply -> new Capture.Reply(reply.query(), scrubber.reply(reply.body())))
                        .toList());
        Path file = directory.resolve("order-" + ++saved + ".json");
        try {
            return Files.writeString(
                    file,
                    Json.MAPPER.writerWithDefaultPrettyPrinter().writeValueAsString(capture),
                    StandardOpenOption.CREATE_NEW);
        } catch (IOException e) {
            throw new Trouble(file + " cannot be saved: " + e.getMessage(), e);
        }
    }

    /** Never the call for a token, and not one that was throttled, which is made again. */
    private Http.Result hear(Http.Request request, Http.Result result) {
        if (request.url().getPath().endsWith("/graphql.json")
                && result instanceof Http.Reply reply
                && reply.status() == 200) {
            JsonNode body = Node.parse(reply.body()).json();
            if (!body.at("/errors/0/extensions/code").asString("").equals("THROTTLED")) {
                heard.add(new Capture.Reply(Capture.Reply.queryOf(request), body));
            }
        }
        return result;
    }
}

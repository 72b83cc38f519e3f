package dev.bookonce.local.shopify;

import dev.bookonce.cli.base.Trouble;
import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.settings.Platform;
import dev.bookonce.lambda.Ports;
import dev.bookonce.runtime.Http;
import dev.bookonce.shops.Shop;
import dev.bookonce.shops.StoredTokens;
import dev.bookonce.storefront.Node;
import dev.bookonce.storefront.ShopApi;
import dev.bookonce.storefront.Urgency;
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
public final class Captures {
    private final List<Capture.Reply> heard = new ArrayList<>();
    private final Shopify shopify;
    private final Shop shop;
    private final Path directory;
    private int saved;

    public Captures(Ports ports, Shop shop, Path directory) {
        this.shop = shop;
        this.directory = directory;
        shopify = new Shopify(
                request -> hear(request, ports.http().send(request)),
                new StoredTokens(ports.table(), ports.vault(), ports.clock()),
                ports.clock(),
                ports.waiter());
    }

    public Path save(String orderId, Capture.Result expected) {
        heard.clear();
        ShopApi api =
                shopify.api(shop.settings(), Urgency.BACKGROUND, Instant.now().plus(Duration.ofMinutes(10)));
        // Only the replies are wanted, also those that cannot be read.
        var unused = api.profile()
                .flatMap(profile -> api.totals(List.of(orderId)))
                .map(totals -> api.order(new ShopApi.Wanted(orderId, null)));
        var scrubber =
                new Scrubber(orderId, heard.stream().map(Capture.Reply::body).toList());
        var capture = new Capture(
                Instant.now(),
                shop.bookFrom(),
                shop.settings().trigger(),
                scrubber.id(orderId),
                expected,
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

    /** Records a reply, unless it is a token or was throttled and will be asked for again. */
    private Http.Result hear(Http.Request request, Http.Result result) {
        if (request.url().getPath().endsWith("/graphql.json")
                && result instanceof Http.Reply reply
                && reply.status() == 200) {
            JsonNode body = Node.parse(Platform.SHOPIFY, reply.body()).json();
            if (!body.at("/errors/0/extensions/code").asString("").equals("THROTTLED")) {
                heard.add(new Capture.Reply(Capture.Reply.queryOf(request), body));
            }
        }
        return result;
    }
}

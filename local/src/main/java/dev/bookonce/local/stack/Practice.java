package dev.bookonce.local.stack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElseGet;

import com.sun.net.httpserver.HttpHandler;
import dev.bookonce.cli.base.Trouble;
import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.settings.Platform;
import dev.bookonce.contract.settings.SettingsReader;
import dev.bookonce.contract.settings.ShopSettings;
import dev.bookonce.local.store.LineFile;
import dev.bookonce.practice.ShopServer;
import dev.bookonce.practice.Trade;
import dev.bookonce.practice.shopify.PracticeShopify;
import dev.bookonce.practice.shopify.intake.OrderFile;
import dev.bookonce.practice.shopify.webhooks.Delivery;
import dev.bookonce.practice.shopify.webhooks.Topic;
import dev.bookonce.shops.Shop;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** The practice shop of a local stack. It records each order that it is sent and each step of its trade, so that they survive a restart. */
public final class Practice implements AutoCloseable {
    private static final String INTAKE = "/practice/orders";

    static final String BOOK_FROM = "2000-01-01T00:00:00Z";
    private static final String ORDERS = "practice-orders.jsonl";

    private static final String ERP = "/practice/erp";
    private static final Duration BETWEEN_PAST_STEPS = Duration.ofHours(4);

    /** @param trouble whether the shop also made trouble in this step, for a person to deal with */
    private record Step(Instant traded, boolean trouble) {}

    private final SettableClock clock = new SettableClock();
    private final PracticeShopify shop = new PracticeShopify(clock);
    private final LineFile kept;
    private final ShopServer server;
    private @Nullable Trade trade;

    private Practice(DataDirectory data, boolean trading) throws IOException {
        kept = new LineFile(data.resolve(ORDERS));
        List<String> lines = kept.read();
        if (lines.isEmpty() && trading) {
            lines = pastSteps();
            kept.append(lines);
        }
        lines.stream().map(Json.MAPPER::readTree).forEach(line -> {
            if (line.has("traded")) {
                play(Json.MAPPER.treeToValue(line, Step.class));
            } else {
                shop.takeIn(Json.MAPPER.treeToValue(line, OrderFile.class));
            }
        });
        if (trading && trade == null) {
            throw new Trouble(
                    "That directory has other books of the practice shop. For --trade, choose another --data.");
        }
        shop.webhooks().drain();
        shop.keepFilesWith(file -> kept.append(List.of(Json.write(file))));
        server = ShopServer.start(shop, 0);
    }

    /** @param trading whether a shop that has no orders yet begins with two months of them */
    static Practice open(DataDirectory data, boolean trading) {
        try {
            return new Practice(data, trading);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Shopify sends this topic with no order's id. */
    Delivery stray() {
        return shop.webhooks().sign(Topic.RETURNS_UPDATE, "{\"id\": 1}".getBytes(UTF_8));
    }

    /** Takes one more step of trade, and returns its webhooks. */
    synchronized List<Delivery> trade() {
        var step = new Step(Instant.now(), false);
        kept.append(List.of(Json.write(step)));
        play(step);
        return shop.webhooks().drain();
    }

    /** It books from long ago, so that an order of any date comes out as an invoice. */
    public static ShopSettings settings(PracticeShopify shop, URI adminUrl) {
        return SettingsReader.read(Json.object(Map.of(
                "domain", shop.domain(),
                "webhookSecrets", List.of(shop.webhookSecret()),
                "accessToken", shop.accessToken(),
                "adminUrl", adminUrl,
                "bookFrom", BOOK_FROM)));
    }

    /**
     * The shop's URLs change at each start. Any other setting that a person has changed stays. A shop that trades also has a seller to
     * name on its invoices, and an ERP that takes whatever it is sent.
     */
    ShopSettings settings(Server api, Optional<Shop> stored) {
        ObjectNode fresh = Json.object(settings(shop, server.url()));
        ObjectNode settings =
                stored.map(before -> Json.object(before.settings())).orElseGet(fresh::deepCopy);
        settings.setAll(
                fresh.retain("adminUrl", "webhookSecrets", "accessToken", "clientId", "clientSecret", "refreshToken"));
        if (trade != null) {
            api.routeLocal(ERP, exchange -> Server.reply(exchange, 200, "Booked."));
            if (stored.isEmpty()) {
                settings.putObject("seller").put("taxId", "DE123456789");
                settings.putArray("destinations")
                        .addObject()
                        .put("name", "erp")
                        .put("url", ERP)
                        .put("secret", "whsec_cHJhY3RpY2U=")
                        .put("idempotent", true);
            }
            settings.withArray("destinations")
                    .valueStream()
                    .filter(destination -> destination.path("url").asString().endsWith(ERP))
                    .forEach(erp -> ((ObjectNode) erp).put("url", LocalOptions.url(api.port()) + ERP));
        }
        return SettingsReader.read(settings);
    }

    /** Where {@code bookonce send} hands in a whole order of that platform. */
    public static String intakeOf(Platform platform) {
        return platform == Platform.SHOPIFY ? INTAKE : INTAKE + "-of-" + Json.name(platform);
    }

    /** @param shop takes an order in, and returns its id */
    static HttpHandler intake(Function<byte[], String> shop) {
        return exchange -> {
            try {
                Server.reply(
                        exchange, 200, shop.apply(exchange.getRequestBody().readNBytes(WebhookGateway.LARGEST_BODY)));
            } catch (IllegalArgumentException notAnOrder) {
                Server.reply(exchange, 422, String.valueOf(notAnOrder.getMessage()));
            } catch (UncheckedIOException notKept) {
                Server.reply(exchange, 503, String.valueOf(notKept.getMessage()));
            }
        };
    }

    @Override
    public void close() {
        server.close();
    }

    synchronized String takeIn(byte[] order) {
        return shop.takeIn(order).id();
    }

    private void play(Step step) {
        Trade going = requireNonNullElseGet(trade, () -> new Trade(shop));
        trade = going;
        clock.at(step.traded(), () -> {
            going.step();
            if (step.trouble()) {
                going.makeTrouble();
            }
        });
    }

    /** From the first day of the month before last, so that there are two whole months to close. */
    private static List<String> pastSteps() {
        Instant now = Instant.now();
        Instant first = YearMonth.now(ZoneOffset.UTC)
                .minusMonths(2)
                .atDay(1)
                .atTime(8, 0)
                .toInstant(ZoneOffset.UTC);
        return Stream.iterate(first, now::isAfter, time -> time.plus(BETWEEN_PAST_STEPS))
                .map(time -> Json.write(new Step(time, !now.isAfter(time.plus(BETWEEN_PAST_STEPS)))))
                .toList();
    }
}

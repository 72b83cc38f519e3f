package dev.bookonce.local.stack;

import com.sun.net.httpserver.HttpExchange;
import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.settings.SettingsReader;
import dev.bookonce.contract.settings.ShopSettings;
import dev.bookonce.local.store.LineFile;
import dev.bookonce.practice.PracticeShop;
import dev.bookonce.practice.ShopServer;
import dev.bookonce.practice.intake.OrderFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.time.Clock;
import java.util.List;
import java.util.Map;

/** The practice shop of a local stack. It keeps the orders that it is sent, so that it has them after a restart too. */
public final class Practice implements AutoCloseable {
    public static final String INTAKE = "/practice/orders";

    private static final String ORDERS = "practice-orders.jsonl";

    private final PracticeShop shop;
    private final ShopServer server;

    private Practice(PracticeShop shop, ShopServer server) {
        this.shop = shop;
        this.server = server;
    }

    static Practice open(DataDirectory data) {
        var shop = new PracticeShop(Clock.systemUTC());
        var kept = new LineFile(data.resolve(ORDERS));
        kept.read().forEach(line -> shop.takeIn(Json.read(line, OrderFile.class)));
        shop.keepFilesWith(file -> kept.append(List.of(Json.write(file))));
        try {
            return new Practice(shop, ShopServer.start(shop, 0));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** It books from long ago, so that an order of any date comes out as an invoice. */
    public static ShopSettings settings(PracticeShop shop, URI adminUrl) {
        return SettingsReader.read(Json.object(Map.of(
                "domain", shop.domain(),
                "webhookSecrets", List.of(shop.webhookSecret()),
                "accessToken", shop.accessToken(),
                "adminUrl", adminUrl,
                "bookFrom", "2000-01-01T00:00:00Z")));
    }

    ShopSettings settings() {
        return settings(shop, server.url());
    }

    void takeIn(HttpExchange exchange) throws IOException {
        try {
            String id = shop.takeIn(exchange.getRequestBody().readNBytes(WebhookGateway.LARGEST_BODY))
                    .id();
            Server.reply(exchange, 200, id);
        } catch (IllegalArgumentException notAnOrder) {
            Server.reply(exchange, 422, String.valueOf(notAnOrder.getMessage()));
        } catch (UncheckedIOException notKept) {
            Server.reply(exchange, 503, String.valueOf(notKept.getMessage()));
        }
    }

    @Override
    public void close() {
        server.close();
    }
}

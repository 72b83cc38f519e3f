package dev.bookonce.local.stack;

import com.sun.net.httpserver.HttpExchange;
import dev.bookonce.contract.settings.GivenSettings;
import dev.bookonce.contract.settings.SettingsReader;
import dev.bookonce.contract.settings.ShopSettings;
import dev.bookonce.lambda.Features;
import dev.bookonce.local.store.LineFile;
import dev.bookonce.local.woocommerce.ShopOfSentOrders;
import dev.bookonce.practice.Reply;
import dev.bookonce.practice.woocommerce.PracticeWooCommerce;
import dev.bookonce.shops.Stranding;
import java.io.IOException;
import java.net.URI;
import java.util.Optional;

/** Connects a WooCommerce shop once an order is sent for one. Until then the stack has one shop, which no command need name. */
public final class WooCommercePractice {
    private static final String ORDERS = "woocommerce-orders.jsonl";

    private final ShopOfSentOrders shop;
    private final URI apiUrl;
    private final Features features;
    private final ListedShops listed;

    WooCommercePractice(DataDirectory data, URI apiUrl, Features features) {
        shop = new ShopOfSentOrders(new LineFile(data.resolve(ORDERS)));
        this.apiUrl = apiUrl;
        this.features = features;
        listed = new ListedShops(data, features, Stranding.REFUSED);
    }

    /** It books from long ago, so that an order of any date comes out as an invoice. */
    public static ShopSettings settings(URI apiUrl) {
        return SettingsReader.read(ShopOfSentOrders.settings(apiUrl).put("bookFrom", Practice.BOOK_FROM));
    }

    /** Empty while it has no orders. Its address follows the port, and any other setting that a person has changed stays. */
    Optional<GivenSettings> settings() {
        ShopSettings fresh = settings(apiUrl);
        return Optional.of(features.shops()
                        .current(fresh.domain())
                        .map(stored -> stored.settings().withUrl(fresh.url()))
                        .orElse(fresh))
                .filter(any -> shop.hasOrders())
                .map(GivenSettings::whole);
    }

    synchronized String takeIn(byte[] order) {
        String id = shop.takeIn(order);
        if (features.shops().current(PracticeWooCommerce.DOMAIN).isEmpty()) {
            settings().ifPresent(listed::add);
        }
        return id;
    }

    void answer(HttpExchange exchange) throws IOException {
        Reply reply = shop.answer(exchange.getRequestMethod(), exchange.getRequestURI(), Server.headers(exchange));
        Server.reply(exchange, reply.status(), reply.headers(), reply.body());
    }
}

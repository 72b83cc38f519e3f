package dev.bookonce.local.woocommerce;

import dev.bookonce.contract.json.Json;
import dev.bookonce.local.store.LineFile;
import dev.bookonce.practice.Reply;
import dev.bookonce.practice.woocommerce.PracticeWooCommerce;
import dev.bookonce.practice.woocommerce.orders.RestError;
import dev.bookonce.support.Words;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hc.core5.net.URIBuilder;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * The WooCommerce shop of a local stack. Its orders are the bodies that were sent, which are what the real API would give, and they
 * survive a restart. The practice shop answers for all else, with the currency and the time zone of the first order.
 */
public final class ShopOfSentOrders {
    /** Where it is served on the API's port. */
    public static final String FOLDER = "/practice/woocommerce";

    private static final Pattern ORDERS = Pattern.compile("/wc/v3/orders(?:/(\\d+)(/refunds)?)?");
    private static final Duration LARGEST_OFFSET = Duration.ofHours(18);

    private final PracticeWooCommerce site = new PracticeWooCommerce(Clock.systemUTC());
    private final SentOrders orders = new SentOrders();
    private final LineFile kept;

    public ShopOfSentOrders(LineFile kept) {
        this.kept = kept;
        kept.read().stream().map(Json.MAPPER::readTree).forEach(this::add);
    }

    /** Its webhooks come from {@code bookonce send}, so it needs no subscriptions. */
    public static ObjectNode settings(URI apiUrl) {
        return new PracticeWooCommerce(Clock.systemUTC())
                .settings()
                .put("url", apiUrl + FOLDER)
                .put("manageSubscriptions", false);
    }

    public boolean hasOrders() {
        return !orders.isEmpty();
    }

    /** @throws IllegalArgumentException with the reason, if it is no whole order */
    public synchronized String takeIn(byte[] body) {
        JsonNode order = SentOrders.parse(body);
        kept.append(List.of(Json.write(order)));
        add(order);
        return order.path("id").asString();
    }

    public Reply answer(String method, URI target, Map<String, String> headers) {
        var query = new HashMap<String, String>();
        new URIBuilder(target).getQueryParams().forEach(pair -> query.put(pair.getName(), Words.text(pair.getValue())));
        Matcher route = ORDERS.matcher(query.getOrDefault("rest_route", ""));
        if (!route.matches()) {
            return site.handle(method, target.toString().substring(FOLDER.length()), headers, new byte[0]);
        }
        String id = route.group(1);
        if (id == null || route.group(2) != null) {
            return page(id == null ? orders.list(query) : orders.refundsOf(id), query);
        }
        return orders.find(id)
                .map(order -> json(200, Map.of(), order))
                .orElseGet(() -> json(404, Map.of(), RestError.noSuchOrder().json()));
    }

    private void add(JsonNode order) {
        if (orders.isEmpty()) {
            Instant created = SentOrders.timeIn(order, "date_created_gmt").orElseThrow();
            Duration offset = Duration.between(
                    created, SentOrders.timeIn(order, "date_created").orElse(created));
            site.currency(order.path("currency").asString(""))
                    .timeZone(
                            offset.abs().compareTo(LARGEST_OFFSET) <= 0
                                    ? ZoneOffset.ofTotalSeconds((int) offset.toSeconds())
                                    : ZoneOffset.UTC);
        }
        orders.takeIn(order);
    }

    private static Reply page(List<JsonNode> all, Map<String, String> query) {
        long size = Long.parseLong(query.getOrDefault("per_page", "10"));
        long skipped = Long.parseLong(query.getOrDefault("offset", "0"))
                + size * (Long.parseLong(query.getOrDefault("page", "1")) - 1);
        return json(
                200,
                Map.of("X-WP-Total", Integer.toString(all.size())),
                all.stream().skip(skipped).limit(size).toList());
    }

    private static Reply json(int status, Map<String, String> headers, Object body) {
        return new Reply(status, headers, Json.MAPPER.writeValueAsBytes(body));
    }
}

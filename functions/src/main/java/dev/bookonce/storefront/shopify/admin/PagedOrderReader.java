package dev.bookonce.storefront.shopify.admin;

import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.settings.Platform;
import dev.bookonce.storefront.Node;
import dev.bookonce.storefront.NotNow;
import dev.bookonce.storefront.OrderAnswer;
import dev.bookonce.storefront.ShopApi;
import dev.bookonce.storefront.ShopApi.Wanted;
import dev.bookonce.storefront.ShopTrouble;
import dev.bookonce.support.Lists;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** Reads many orders in one call, which costs a fraction of reading each alone. One that overflows its page is read on alone. */
record PagedOrderReader(AdminApi api) {
    private static final int MOST_TRIES = 2;
    private static final List<String> ALIASES = Stream.concat(
                    Stream.of("taxed", "disputed"),
                    Stream.of(OptionalPart.values()).map(part -> part.alias))
            .toList();

    /** Throws if Shopify is out of reach. */
    ShopApi.OrderPage read(List<Wanted> orders) {
        List<Supplier<OrderAnswer>> readings = begin(orders);
        return place -> ShopTrouble.caught(() -> finish(orders.get(place), readings.get(place)));
    }

    /** A page that fails is split, to find the order at fault. */
    private List<Supplier<OrderAnswer>> begin(List<Wanted> orders) {
        if (orders.isEmpty()) {
            return List.of();
        }
        try {
            Node page = OptionalPart.askFor(
                    api,
                    Query.WHOLE_ORDERS,
                    Map.of(
                            "ids",
                            orders.stream()
                                    .map(order -> OrderReader.gid(order.id()))
                                    .toList()));
            if (page.list("nodes").size() != orders.size()) {
                throw page.garbled("nodes");
            }
            api.pageSize().succeededAt(orders.size(), api.lastRequested());
            return IntStream.range(0, orders.size())
                    .<Supplier<OrderAnswer>>mapToObj(
                            place -> () -> OrderReader.readOn(api, orders.get(place), partOf(page, place)))
                    .toList();
        } catch (ShopTrouble trouble) {
            throwIfOutOfTime(trouble);
            return inParts(orders);
        }
    }

    /** A failure is the order's own only if Shopify still answers a cheap call. Otherwise this throws. */
    private OrderAnswer finish(Wanted order, Supplier<OrderAnswer> first) {
        for (int tried = 1; ; tried++) {
            try {
                return tried == 1 ? first.get() : OrderReader.read(api, order);
            } catch (ShopTrouble trouble) {
                throwIfOutOfTime(trouble);
                api.probe();
                if (tried == MOST_TRIES || !(trouble.ofAnOrder() instanceof NotNow why && why.isOutage())) {
                    return trouble.ofAnOrder();
                }
            }
        }
    }

    private List<Supplier<OrderAnswer>> inParts(List<Wanted> orders) {
        if (orders.size() > 1) {
            api.pageSize().failedAt(orders.size());
        }
        // After a call that hung, halving could hang again and again, so each order is read alone.
        int half = api.hasJustHung() ? 0 : orders.size() / 2;
        api.probe();
        return half == 0
                ? orders.stream()
                        .<Supplier<OrderAnswer>>map(order -> () -> OrderReader.read(api, order))
                        .toList()
                : Lists.joined(begin(orders.subList(0, half)), begin(orders.subList(half, orders.size())));
    }

    private static void throwIfOutOfTime(ShopTrouble trouble) {
        if (trouble.notNow().cause() == NotNow.Cause.OUT_OF_TIME) {
            throw trouble;
        }
    }

    /** As if it had been asked for alone. */
    private static Node partOf(Node page, int place) {
        ObjectNode data = Json.object();
        data.set("shop", page.get("shop").json());
        data.set("order", page.json().path("nodes").path(place));
        for (String alias : ALIASES) {
            page.json().path(alias).optional(place).ifPresent(part -> data.set(alias, part));
            Denials.passOn(page.json(), alias, place, data);
        }
        return new Node(Platform.SHOPIFY, data, "data");
    }
}

package dev.bookonce.storefront.shopify.admin;

import dev.bookonce.contract.json.Json;
import dev.bookonce.storefront.shopify.Node;
import dev.bookonce.storefront.shopify.ShopifyTrouble;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** Reads many orders in one call, which costs a fraction of reading each alone. One that overflows its page is read on alone. */
public record PagedOrderReader(AdminApi api) {
    private static final int MOST_TRIES = 2;
    private static final List<String> ALIASES = Stream.concat(
                    Stream.of("taxed", "disputed"),
                    Stream.of(OptionalPart.values()).map(part -> part.alias))
            .toList();

    /** One order of a page. It throws the trouble that is that order's own. */
    public interface Reading {
        Optional<OrderReader.Fetched> finish();
    }

    /** How many to ask for next. */
    public int size() {
        return api.pageSize().get();
    }

    /** Returns once the rate limit has room for a page. */
    public void awaitRoom() {
        api.awaitRoomFor(Query.WHOLE_ORDERS);
    }

    /** In the order given. It throws if Shopify is out of reach, and splits a page that fails for any other reason. */
    public List<Reading> read(List<String> orderIds) {
        if (orderIds.isEmpty()) {
            return List.of();
        }
        try {
            Node page = OptionalPart.askFor(
                    api,
                    Query.WHOLE_ORDERS,
                    Map.of("ids", orderIds.stream().map(OrderReader::gid).toList()));
            if (page.list("nodes").size() != orderIds.size()) {
                throw page.garbled("nodes");
            }
            api.pageSize().succeededAt(orderIds.size(), api.lastRequested());
            return IntStream.range(0, orderIds.size())
                    .<Reading>mapToObj(place -> () -> OrderReader.readOn(api, orderIds.get(place), partOf(page, place)))
                    .toList();
        } catch (ShopifyTrouble trouble) {
            if (trouble.kind() == ShopifyTrouble.Kind.OUT_OF_TIME) {
                throw trouble;
            }
            return inParts(orderIds);
        }
    }

    /**
     * The same reading, done now, and tried again if it fails. This throws if Shopify is out of reach or the time is up, so
     * that what the result throws is that order's own trouble.
     */
    public Reading persevere(String orderId, Reading first) {
        Reading reading = first;
        for (int tried = 1; ; tried++) {
            try {
                Optional<OrderReader.Fetched> fetched = reading.finish();
                return () -> fetched;
            } catch (ShopifyTrouble trouble) {
                if (trouble.kind() == ShopifyTrouble.Kind.OUT_OF_TIME) {
                    throw trouble;
                }
                api.probe();
                if (trouble.kind() != ShopifyTrouble.Kind.UNAVAILABLE || tried == MOST_TRIES) {
                    return () -> {
                        throw trouble;
                    };
                }
                reading = alone(orderId);
            }
        }
    }

    private List<Reading> inParts(List<String> orderIds) {
        if (orderIds.size() > 1) {
            api.pageSize().failedAt(orderIds.size());
        }
        // Each half that hung would take the time that a job has.
        int half = api.hasJustHung() ? 0 : orderIds.size() / 2;
        api.probe();
        return half == 0
                ? orderIds.stream().map(this::alone).toList()
                : Stream.concat(
                                read(orderIds.subList(0, half)).stream(),
                                read(orderIds.subList(half, orderIds.size())).stream())
                        .toList();
    }

    private Reading alone(String orderId) {
        return () -> OrderReader.read(api, orderId);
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
        return new Node(data, "data");
    }
}

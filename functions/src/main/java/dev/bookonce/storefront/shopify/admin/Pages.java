package dev.bookonce.storefront.shopify.admin;

import dev.bookonce.storefront.Node;
import dev.bookonce.storefront.ShopTrouble;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Follows connections to their ends, within one limit on the calls that they may take together. */
final class Pages {
    private static final int MOST_CALLS = 500;

    private final AdminApi api;
    private final Set<Instant> statesOfOrder = new HashSet<>();
    private int calls;

    /** @param updatedAt of the order, as its first pages had it */
    Pages(AdminApi api, Instant updatedAt) {
        this(api);
        statesOfOrder.add(updatedAt);
    }

    Pages(AdminApi api) {
        this.api = api;
    }

    /** All the nodes of {@code owner}'s connection {@code field}. The query finds the owner again under {@code root}. */
    List<Node> nodes(Node owner, String field, Query more, String root) {
        return nodes(owner, field, more, root, UnaryOperator.identity());
    }

    /** @param check sees each page before the next is asked for */
    List<Node> nodes(Node owner, String field, Query more, String root, UnaryOperator<Node> check) {
        return all(
                check.apply(owner.get(field)),
                "nodes",
                after -> check.apply(call(more, Map.of("id", Gid.whole(owner), "after", after))
                        .get(root)
                        .get(field)));
    }

    /** @param next fetches the connection from after a cursor */
    List<Node> all(Node first, String list, Function<String, Node> next) {
        var items = new ArrayList<>(first.list(list));
        var cursors = new HashSet<String>();
        Node page = first;
        while (page.get("pageInfo").flag("hasNextPage")) {
            String cursor = page.get("pageInfo").text("endCursor");
            if (!cursors.add(cursor)) {
                throw page.garbled("endCursor");
            }
            page = next.apply(cursor);
            items.addAll(page.list(list));
        }
        return items;
    }

    Node call(Query query, Map<String, ?> variables) {
        if (++calls > MOST_CALLS) {
            throw ShopTrouble.tooLarge("It takes more than " + MOST_CALLS + " calls to read.");
        }
        Node data = api.call(query, variables);
        // If the order changed between two pages, together they would show a state that it never had.
        data.find("order").ifPresent(order -> statesOfOrder.add(order.time("updatedAt")));
        if (statesOfOrder.size() > 1) {
            throw ShopTrouble.unavailable("The order changed while it was being read.");
        }
        return data;
    }
}

package dev.bookonce.storefront.woocommerce.rest;

import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.settings.ShopSettings;
import dev.bookonce.storefront.Node;
import dev.bookonce.storefront.ShopTrouble;
import dev.bookonce.storefront.selfhosted.JsonCalls;
import dev.bookonce.storefront.selfhosted.JsonCalls.Answer;
import dev.bookonce.storefront.selfhosted.Pace;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** Calls one shop's REST API, for one piece of work. */
record RestApi(JsonCalls shop) {
    private static final String VERSION_3 = "/wc/v3";
    private static final int MOST_PAGES = 20;

    /** @param expected the errors that the caller deals with; any other is thrown */
    Answer get(String route, Map<String, ?> query, String... expected) {
        return call(VERSION_3 + route, query, null, expected);
    }

    Answer post(String route, ObjectNode body, String... expected) {
        return call(VERSION_3 + route, Map.of(), Json.write(body), expected);
    }

    /** WordPress's own index, which takes a key for a user's name and refuses it. */
    Node index(String fields) {
        return call("/", Map.of("_fields", fields), null).body();
    }

    /** Every page of a list. */
    List<Node> all(String route, Map<String, ?> query, String what) {
        var items = new ArrayList<Node>();
        for (int page = 1; page <= MOST_PAGES; page++) {
            var paged = new HashMap<String, Object>(query);
            paged.putAll(Map.of("per_page", Pace.LARGEST_PAGE, "page", page));
            List<Node> more = get(route, paged).body().items();
            items.addAll(more);
            if (more.size() < Pace.LARGEST_PAGE) {
                return items;
            }
        }
        throw ShopTrouble.tooLarge(
                "It has " + items.size() + " " + what + " or more, which is past what BookOnce reads.");
    }

    /** This form of address works whatever the shop's permalinks are. */
    private Answer call(String route, Map<String, ?> query, @Nullable String body, String... expected) {
        ShopSettings settings = shop.settings();
        var headers = new HashMap<>(Map.of("Content-Type", "application/json"));
        if (route.startsWith(VERSION_3)) {
            headers.put("Authorization", JsonCalls.basic(settings.consumerKey(), settings.consumerSecret()));
        }
        return shop.call(
                "/index.php/wp-json" + route + "?rest_route=" + route,
                query,
                headers,
                body,
                refused -> List.of(expected).contains(Refusals.errorIn(refused.body())),
                new Refusals(settings.adminUrl()));
    }
}

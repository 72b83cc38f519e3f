package dev.bookonce.storefront.prestashop;

import dev.bookonce.storefront.Node;
import dev.bookonce.storefront.ShopTrouble;
import dev.bookonce.storefront.selfhosted.JsonCalls;
import dev.bookonce.storefront.selfhosted.Pace;
import dev.bookonce.support.Lists;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/** Reads one shop's Webservice, for one piece of work. */
record Webservice(JsonCalls shop) {
    static final String VERSION = "version";

    /** For lists of ids and little more. */
    private static final int LONG_PAGE = 10_000;

    List<Row> rows(Query query) {
        Resource resource = query.resource();
        // This form of address needs no rewriting by the web server.
        JsonCalls.Answer answer = shop.call(
                "/webservice/dispatcher.php?url=" + resource.path(),
                query.parameters(),
                Map.of(
                        "Authorization",
                        JsonCalls.basic(shop.settings().webserviceKey(), null),
                        "Output-Format",
                        "JSON"),
                null,
                refused -> false,
                new Refusals(resource));
        answer.reply().header("PSWS-Version").ifPresent(version -> shop.facts().put(VERSION, version));
        Node body = answer.body();
        return (body.json().isArray() && body.json().isEmpty() ? List.<Node>of() : body.list(resource.list()))
                .stream().map(Row::new).toList();
    }

    /** The rows that have any of these values. With none, the shop is not asked. */
    List<Row> rows(Query query, String field, Collection<String> values) {
        return Lists.chunks(List.copyOf(new TreeSet<>(values)), 2 * Pace.LARGEST_PAGE).stream()
                .flatMap(some -> rows(query.whereAnyOf(field, some)).stream())
                .toList();
    }

    /** Every row, however many there are. The query must show their ids. */
    List<Row> all(Query query) {
        var all = new ArrayList<Row>();
        List<Row> page;
        do {
            page = page(query, Lists.last(all).map(Row::id).orElse("0"), LONG_PAGE);
            all.addAll(page);
        } while (page.size() == LONG_PAGE);
        return all;
    }

    List<Row> page(Query query, String afterId, int size) {
        List<Row> page = rows(query.page(afterId, size));
        if (page.stream().anyMatch(row -> Row.BY_NUMBER.compare(row.id(), afterId) <= 0)) {
            throw ShopTrouble.unavailable(
                    "The shop lists rows that it was not asked for. Have its cache leave /webservice/ alone.");
        }
        return page;
    }
}

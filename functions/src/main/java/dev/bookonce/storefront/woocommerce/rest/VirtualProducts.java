package dev.bookonce.storefront.woocommerce.rest;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.bookonce.storefront.Node;
import dev.bookonce.storefront.selfhosted.JsonCalls;
import dev.bookonce.storefront.selfhosted.Pace;
import dev.bookonce.support.Lists;
import dev.bookonce.support.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;

/** Tells which lines need shipping. A line does not say whether its product is virtual, so the shop is asked where the order gives no sign. */
record VirtualProducts(RestApi api) {
    private static final String TIMES = " \u00d7 ";
    private static final String REMEMBERED = "virtual ";

    /** Asks about all that is in doubt in these orders at once. */
    void lookUp(List<Node> orders) {
        Map<String, Set<String>> byRoute = new TreeMap<>();
        for (Node order : orders) {
            for (Node line : inDoubt(order)) {
                List<String> article = LineReader.article(line);
                Lists.last(article)
                        .filter(id -> known(id).isEmpty())
                        .ifPresent(id -> byRoute.computeIfAbsent(
                                        article.size() > 1
                                                ? "/products/" + article.get(0) + "/variations"
                                                : "/products",
                                        route -> new TreeSet<>())
                                .add(id));
            }
        }
        byRoute.forEach((route, ids) ->
                Lists.chunks(List.copyOf(ids), Pace.LARGEST_PAGE).forEach(some -> lookUp(route, some)));
    }

    /** The ids of the order's lines that need no shipping. */
    Set<String> linesOf(Node order) {
        lookUp(List.of(order));
        // Of a product that the shop no longer has, only the order can tell.
        Predicate<Node> seemsVirtual = line -> order.list("shipping_lines").isEmpty() && !isCounted(line);
        return inDoubt(order).stream()
                .filter(line -> Lists.last(LineReader.article(line))
                        .flatMap(this::known)
                        .filter(kind -> kind != Kind.GONE)
                        .map(Kind.VIRTUAL::equals)
                        .orElse(seemsVirtual.test(line)))
                .map(Texts::id)
                .collect(toSet());
    }

    private enum Kind {
        VIRTUAL,
        SHIPPED,
        GONE
    }

    /** The usual methods of shipping list what they carry, as {@code Mug × 3, Book × 1}. */
    private static List<Node> inDoubt(Node order) {
        List<Node> lines = order.list("line_items");
        List<Node> deliveries = order.list("shipping_lines");
        String carried = deliveries.stream()
                .flatMap(delivery -> Meta.of(delivery).values().values().stream())
                .map(value -> Words.text(Texts.of(value)))
                .filter(text -> text.contains(TIMES))
                .map(text -> ", " + text)
                .collect(joining());
        boolean mayAllBeShipped = carried.isEmpty() && (!deliveries.isEmpty() || !OrderReader.cameByCheckout(order));
        return lines.stream()
                .filter(line -> !carried.contains(", " + Texts.of(line, "name") + TIMES)
                        && !(lines.size() == 1 && carried.isEmpty() && !deliveries.isEmpty())
                        && !(mayAllBeShipped && isCounted(line)))
                .toList();
    }

    private static boolean isCounted(Node line) {
        return Meta.of(line).text("_reduced_stock", LineReader.RESTOCKED).isPresent();
    }

    private void lookUp(String route, List<String> ids) {
        JsonCalls.Answer answer = api.get(
                route,
                Map.of("include", String.join(",", ids), "per_page", ids.size(), "_fields", "id,virtual"),
                Refusals.NO_ROUTE,
                "woocommerce_rest_product_invalid_id");
        Map<String, Kind> found = answer.reply().succeeded()
                ? answer.body().items().stream()
                        .collect(toMap(
                                Texts::id,
                                product -> product.flag("virtual") ? Kind.VIRTUAL : Kind.SHIPPED,
                                (one, same) -> one))
                : Map.of();
        ids.forEach(id -> api.shop().facts().put(REMEMBERED + id, found.getOrDefault(id, Kind.GONE)));
    }

    private Optional<Kind> known(String id) {
        return api.shop().facts().find(REMEMBERED + id, Kind.class);
    }
}

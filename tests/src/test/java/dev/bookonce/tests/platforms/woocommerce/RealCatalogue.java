package dev.bookonce.tests.platforms.woocommerce;

import dev.bookonce.practice.state.Product;
import dev.bookonce.practice.state.Tax;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/** Gives a real shop the products and the tax classes that an order needs, unless it has them. */
final class RealCatalogue {
    private static final int ON_HAND = 100_000;

    private final RealApi api;
    private final Map<String, JsonNode> products = new HashMap<>();
    private final Set<String> taxClasses;

    RealCatalogue(RealApi api) {
        this.api = api;
        taxClasses = new HashSet<>(api.get("/taxes/classes").findValuesAsString("slug"));
    }

    JsonNode idOf(Product product) {
        return products.computeIfAbsent(
                product.sku(),
                sku -> api.get("/products?_fields=id&sku=" + sku)
                        .optional(0)
                        .orElseGet(() -> api.post(
                                "/products",
                                Map.of(
                                        "name",
                                        product.title(),
                                        "sku",
                                        sku,
                                        "regular_price",
                                        product.unitPrice().toPlainString(),
                                        "manage_stock",
                                        true,
                                        "stock_quantity",
                                        ON_HAND)))
                        .path("id"));
    }

    /** A class that has just these taxes, in every country. */
    String taxClassOf(List<Tax> taxes) {
        String slug = "contract"
                + taxes.stream()
                        .map(tax -> "-" + percent(tax).replace('.', '-'))
                        .collect(Collectors.joining());
        if (taxClasses.add(slug)) {
            api.post("/taxes/classes", Map.of("name", slug));
            for (Tax tax : taxes) {
                api.post(
                        "/taxes",
                        Map.of(
                                "class",
                                slug,
                                "name",
                                tax.title(),
                                "rate",
                                percent(tax),
                                "priority",
                                taxes.indexOf(tax) + 1,
                                "shipping",
                                true));
            }
        }
        return slug;
    }

    private static String percent(Tax tax) {
        return tax.rate().movePointRight(2).toPlainString();
    }
}

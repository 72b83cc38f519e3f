package dev.bookonce.relay.odoo;

import static dev.bookonce.relay.odoo.OdooApi.textIn;
import static dev.bookonce.relay.odoo.OdooApi.where;
import static java.util.Objects.requireNonNull;

import dev.bookonce.contract.feed.Line;
import dev.bookonce.contract.feed.LineKind;
import dev.bookonce.contract.json.Json;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Finds Odoo's products by SKU, and creates those that are missing. One with no SKU goes by its variant. */
final class Products {
    static final String OWN_DESCRIPTION = "Created by BookOnce";

    private final OdooApi api;
    private final Company company;
    private final Map<String, JsonNode> byCode = new HashMap<>();

    Products(OdooApi api, Company company) {
        this.api = api;
        this.company = company;
    }

    static Optional<String> codeOf(@Nullable String sku, @Nullable String variantId) {
        return Optional.ofNullable(sku)
                .or(() -> Optional.ofNullable(variantId).map(id -> "variant " + id))
                .map(code -> code.replace('\0', ' '));
    }

    static Optional<String> codeOf(Line line) {
        return line.kind() == LineKind.PRODUCT ? codeOf(line.sku(), line.variantId()) : Optional.empty();
    }

    /** @param titles the name for each code, should it have to be created */
    void findOrCreate(Map<String, String> titles) {
        List<String> unknown = titles.keySet().stream()
                .filter(code -> !byCode.containsKey(code))
                .toList();
        if (unknown.isEmpty()) {
            return;
        }
        api
                .search(
                        "product.product",
                        "default_code active",
                        where("default_code", "in", unknown),
                        where("company_id", "in", List.of(company.id(), false)))
                .stream()
                .sorted(Comparator.comparing(product -> !product.path("active").asBoolean()))
                .forEach(product -> byCode.putIfAbsent(textIn(product, "default_code"), product));
        List<String> missing =
                unknown.stream().filter(code -> !byCode.containsKey(code)).toList();
        boolean storable = !missing.isEmpty()
                && api.ask(
                                "product.product",
                                "fields_get",
                                Map.of("allfields", List.of("is_storable"), "attributes", List.of("type")))
                        .has("is_storable");
        List<Long> ids = api.create(
                "product.product",
                missing.stream()
                        .map(code -> {
                            var product = NewRecord.of("Product " + code, "product", code)
                                    .set("default_code", code)
                                    .set("name", titles.get(code))
                                    .set("description", OWN_DESCRIPTION);
                            return storable ? product.set("is_storable", true) : product;
                        })
                        .toList());
        IntStream.range(0, ids.size())
                .forEach(place -> byCode.put(missing.get(place), Json.object().put("id", ids.get(place))));
    }

    long id(String code) {
        return requireNonNull(byCode.get(code), code).path("id").asLong();
    }
}

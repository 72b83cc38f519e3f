package dev.bookonce.relay.odoo;

import static dev.bookonce.relay.odoo.Fields.id;
import static dev.bookonce.relay.odoo.Fields.idIn;
import static dev.bookonce.relay.odoo.Fields.textIn;
import static dev.bookonce.relay.odoo.Fields.within;
import static dev.bookonce.relay.odoo.Terms.where;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.bookonce.contract.feed.Line;
import dev.bookonce.contract.feed.LineKind;
import dev.bookonce.contract.json.Json;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Finds Odoo's products by SKU, and creates those that are missing. A product with no SKU goes by its shop and variant. */
final class Products {
    static final String OWN_DESCRIPTION = "Created by BookOnce";

    private static final String MODEL = "product.product";
    private static final String FIELDS =
            "default_code active property_account_income_id categ_id.property_account_income_categ_id "
                    + within("uom_id", "name parent_path relative_uom_id.name");
    private static final String PIECES = "Units";
    private static final Pattern OF_A_VARIANT = Pattern.compile("(variant \\d+) of \\S+");

    /**
     * @param unit Odoo's unit of measure for one of the shop's units; 0 if the product has yet to be created
     * @param income the product's income account, or 0 if it names none; {@code categorysIncome} is the same for its category
     * @param tracked whether Odoo tracks the product by lot or serial number
     */
    record Product(long id, long unit, long income, long categorysIncome, boolean tracked) {}

    /** What the shop says of a product, should it have to be created. */
    record Described(String title, boolean service) {}

    private final OdooApi api;
    private final Company company;
    private final String shop;
    private final boolean withStock;
    private final Map<String, Product> byCode = new HashMap<>();
    private long piece;

    Products(OdooApi api, Company company, String shop, boolean withStock) {
        this.api = api;
        this.company = company;
        this.shop = shop;
        this.withStock = withStock;
    }

    static Optional<String> codeOf(String shop, @Nullable String sku, @Nullable String variantId) {
        return Optional.ofNullable(sku)
                .or(() -> Optional.ofNullable(variantId).map(id -> "variant " + id + " of " + shop))
                .map(code -> code.replace('\0', ' '));
    }

    static Optional<String> codeOf(String shop, Line line) {
        return line.kind() == LineKind.PRODUCT ? codeOf(shop, line.sku(), line.variantId()) : Optional.empty();
    }

    /** The product must already have been found or created. */
    Product of(String code) {
        return requireNonNull(byCode.get(code), code);
    }

    /** The products that Odoo has, by code. */
    Map<String, Product> find(Collection<String> codes) {
        List<String> unknown = unknown(codes);
        if (!unknown.isEmpty()) {
            var found = new HashMap<String, JsonNode>();
            search(where("default_code", "in", unknown), company.usesOrShares())
                    .sorted(Comparator.comparing(
                            product -> !product.path("active").asBoolean()))
                    .forEach(product -> found.putIfAbsent(textIn(product, "default_code"), product));
            found.putAll(withoutTheirShop(unknown.stream().filter(code -> !found.containsKey(code))));
            remember(found);
        }
        return codes.stream().distinct().filter(byCode::containsKey).collect(toMap(code -> code, this::of));
    }

    void findOrCreate(Map<String, Described> wanted) {
        find(wanted.keySet());
        List<String> missing = unknown(wanted.keySet());
        if (missing.isEmpty()) {
            return;
        }
        boolean storable = api.ask(
                        MODEL, "fields_get", Map.of("allfields", List.of("is_storable"), "attributes", List.of("type")))
                .has("is_storable");
        var records = new ArrayList<NewRecord>();
        for (String code : missing) {
            Described described = requireNonNull(wanted.get(code));
            var product = NewRecord.of("Product " + code, "product", code)
                    .set("default_code", code)
                    .set("name", described.title())
                    .set("description", OWN_DESCRIPTION);
            if (described.service()) {
                product.set("type", "service");
            } else if (storable) {
                product.set("is_storable", true);
            }
            records.add(product);
        }
        List<Long> ids = api.create(MODEL, records);
        Map<Long, JsonNode> stored = search(where("id", "in", ids)).collect(toMap(Fields::id, product -> product));
        remember(IntStream.range(0, ids.size())
                .boxed()
                .collect(toMap(
                        missing::get,
                        place -> stored.getOrDefault(
                                ids.get(place), Json.object().put("id", ids.get(place))))));
    }

    /** Products made by version 0.2.0 have no shop in their code. Such a product stays with the shop that has used it. */
    private Map<String, JsonNode> withoutTheirShop(Stream<String> codes) {
        Map<String, String> byShortCode = codes.map(OF_A_VARIANT::matcher)
                .filter(Matcher::matches)
                .collect(toMap(match -> match.group(1), Matcher::group, (one, other) -> one));
        if (byShortCode.isEmpty()) {
            return Map.of();
        }
        return search(where("default_code", "in", byShortCode.keySet()), company.usesOrShares())
                .filter(product -> isUsed(id(product), "account.move.line", "move_id." + Origin.FIELD_OF_ENTRIES)
                        || (withStock && isUsed(id(product), "stock.move", "picking_id." + Origin.FIELD_OF_TRANSFERS)))
                .collect(toMap(
                        product -> requireNonNull(byShortCode.get(textIn(product, "default_code"))),
                        product -> product,
                        (first, copy) -> first));
    }

    private boolean isUsed(long product, String model, String origin) {
        return api.count(model, where("product_id", "=", product), where(origin, "=like", Origin.anyIn(shop))) > 0;
    }

    private void remember(Map<String, JsonNode> products) {

        products.forEach((code, product) -> {
            long income = idIn(product, "property_account_income_id");
            long categorysIncome = idIn(product.path("categ_id"), "property_account_income_categ_id");
            boolean tracked = Set.of("lot", "serial").contains(textIn(product, "tracking"));
            byCode.put(code, new Product(id(product), unitOf(product), income, categorysIncome, tracked));
        });
    }

    private long unitOf(JsonNode product) {
        long own = idIn(product, "uom_id");
        JsonNode unit = product.path("uom_id");
        if (own == 0 || textIn(unit, "name").equals(PIECES)) {
            return own;
        }
        if (textIn(unit.path("relative_uom_id"), "name").equals(PIECES)) {
            return idIn(unit, "relative_uom_id");
        }
        if (piece == 0) {
            piece = api.ask(
                            "ir.model.data",
                            "check_object_reference",
                            Map.of("module", "uom", "xml_id", "product_uom_unit"))
                    .path(1)
                    .asLong();
        }
        return ("/" + textIn(unit, "parent_path")).contains("/" + piece + "/") ? piece : own;
    }

    private Stream<JsonNode> search(Object... terms) {
        return api.stream(MODEL, FIELDS + (withStock ? " tracking" : ""), terms);
    }

    private List<String> unknown(Collection<String> codes) {
        return codes.stream()
                .distinct()
                .filter(code -> !byCode.containsKey(code))
                .toList();
    }
}

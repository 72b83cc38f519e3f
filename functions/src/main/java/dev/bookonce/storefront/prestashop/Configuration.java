package dev.bookonce.storefront.prestashop;

import static java.util.stream.Collectors.toSet;

import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.settings.Platform;
import dev.bookonce.contract.settings.ShopUrl;
import dev.bookonce.storefront.Node;
import dev.bookonce.storefront.ShopTrouble;
import dev.bookonce.support.Words;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/**
 * The settings of the shop at the address. One installation can run several shops, each with settings of its own.
 *
 * @param shopId null unless the installation has several
 */
record Configuration(Row values, @Nullable String shopId) {
    private static final String SEVERAL = "PS_MULTISHOP_FEATURE_ACTIVE";
    private static final List<String> NAMES = List.of(
            SEVERAL,
            "PS_TIMEZONE",
            "PS_CURRENCY_DEFAULT",
            "PS_COUNTRY_DEFAULT",
            "PS_INVOICE",
            "PS_ATCP_SHIPWRAP",
            "PS_TAX_ADDRESS_TYPE",
            "PS_OS_CANCELED",
            "PS_OS_ERROR",
            "PS_OS_PREPARATION",
            "PS_OS_REFUND",
            "PS_SHOP_NAME",
            "PS_SHOP_ADDR1",
            "PS_SHOP_ADDR2",
            "PS_SHOP_CODE",
            "PS_SHOP_CITY",
            "PS_SHOP_COUNTRY_ID",
            "PS_SHOP_STATE_ID");

    static Configuration of(Webservice api) {
        return api.shop().facts().get("configuration", Configuration.class, () -> read(api));
    }

    LocalTimes times() {
        return new LocalTimes(values.node().zone("PS_TIMEZONE"));
    }

    boolean taxesByInvoiceAddress() {
        return "id_address_invoice".equals(values.text("PS_TAX_ADDRESS_TYPE"));
    }

    /** A query for this shop's rows of a resource that the installation keeps by shop. Shops can be set to show each other's orders. */
    Query own(Resource resource) {
        Query query = shopId == null ? Query.of(resource) : Query.of(resource).with("id_shop", shopId);
        return shopId != null && resource == Resource.ORDERS ? query.whereAnyOf("id_shop", List.of(shopId)) : query;
    }

    /** A shop's own value goes before its group's, and that before the installation's. */
    private static Configuration read(Webservice api) {
        List<Row> rows = api.rows(Query.of(Resource.CONFIGURATIONS), "name", NAMES);
        Optional<Row> shop = rows.stream().anyMatch(row -> SEVERAL.equals(row.text("name")) && row.flag("value"))
                ? Optional.of(shopAtTheAddress(api))
                : Optional.empty();
        ObjectNode values = Json.object();
        Stream.<Predicate<Row>>of(
                        row -> row.findId("id_shop").isEmpty()
                                && row.findId("id_shop_group").isEmpty(),
                        row -> shop.isPresent()
                                && row.findId("id_shop").isEmpty()
                                && row.findId("id_shop_group").equals(shop.get().findId("id_shop_group")),
                        row -> row.findId("id_shop").isPresent()
                                && shop.map(own -> own.id().equals(row.id("id_shop")))
                                        .orElse(true))
                .flatMap(applies -> rows.stream().filter(applies))
                .forEach(row -> values.put(Words.text(row.text("name")), row.text("value")));
        return new Configuration(
                new Row(new Node(Platform.PRESTASHOP, values, "configuration")),
                shop.map(Row::id).orElse(null));
    }

    private static Row shopAtTheAddress(Webservice api) {
        URI url = api.shop().settings().adminUrl();
        Set<String> ids = api.rows(Query.of(Resource.SHOP_URLS)).stream()
                .filter(row -> Stream.of("domain", "domain_ssl")
                        .anyMatch(host -> ShopUrl.bare(row.text(host)
                                        + Words.text(row.text("physical_uri"))
                                        + Words.text(row.text("virtual_uri")))
                                .equals(ShopUrl.bare(url + "/"))))
                .map(row -> row.id("id_shop"))
                .collect(toSet());
        List<Row> shops = api.rows(Query.of(Resource.SHOPS)).stream()
                .filter(shop -> !shop.flag("deleted"))
                .toList();
        List<Row> found = shops.stream()
                .filter(shop -> shops.size() == 1 || ids.contains(shop.id()))
                .toList();
        if (found.size() != 1) {
            throw ShopTrouble.unavailable(
                    "The installation has " + shops.size() + " shops, whose orders must not be mixed, and " + url
                            + " is not the address of one of them. Set url to one shop's own address, as Advanced Parameters > Multistore has it, and add each shop by itself.");
        }
        return found.get(0);
    }
}

package dev.bookonce.storefront.prestashop;

import static java.util.stream.Collectors.toMap;

import dev.bookonce.contract.feed.Address;
import dev.bookonce.contract.feed.Seller;
import dev.bookonce.contract.settings.Platform;
import dev.bookonce.storefront.ShopProfile;
import dev.bookonce.storefront.selfhosted.Places;
import dev.bookonce.storefront.selfhosted.Recollection;
import dev.bookonce.storefront.selfhosted.Version;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a shop says of itself, and its small tables. Each is remembered for a while, and not read again for each order. */
record ShopFacts(Webservice api) {
    private static final int OLDEST_VERSION = 8;

    private record Table(Map<String, Row> rows) {}

    Configuration configuration() {
        return Configuration.of(api);
    }

    Optional<Row> find(Resource table, String id) {
        return search(table, id, rows -> Optional.ofNullable(rows.get(id)));
    }

    /**
     * A table is read again for what it lacks, once, since the merchant may just have added that.
     *
     * @param what names what is looked for
     * @param among is given the rows by id
     */
    <T> Optional<T> search(Resource table, String what, Function<Map<String, Row>, Optional<T>> among) {
        Recollection facts = api.shop().facts();
        String lack = table + " lacks " + what;
        return among.apply(table(table)).or(() -> {
            if (facts.find(lack, Boolean.class).isEmpty()) {
                facts.put(table.path(), read(table));
                facts.put(lack, true);
            }
            return among.apply(table(table));
        });
    }

    /** The code of the country, state or currency that a row's field names. */
    Optional<String> code(Resource table, Row row, String field) {
        return row.findId(field).flatMap(id -> find(table, id)).map(found -> found.text("iso_code"));
    }

    String currency(Row row, String field) {
        return code(Resource.CURRENCIES, row, field)
                .orElseThrow(() -> row.node().garbled(field));
    }

    String shopCurrency() {
        return currency(configuration().values(), "PS_CURRENCY_DEFAULT");
    }

    Seller seller() {
        Row shop = configuration().values();
        String country = code(Resource.COUNTRIES, shop, "PS_SHOP_COUNTRY_ID")
                .or(() -> code(Resource.COUNTRIES, shop, "PS_COUNTRY_DEFAULT"))
                .orElse(null);
        return Seller.at(new Address(
                shop.text("PS_SHOP_NAME"),
                null,
                shop.text("PS_SHOP_ADDR1"),
                shop.text("PS_SHOP_ADDR2"),
                shop.text("PS_SHOP_CITY"),
                province(shop, "PS_SHOP_STATE_ID", country),
                shop.text("PS_SHOP_CODE"),
                country));
    }

    @Nullable
    String province(Row row, String field, @Nullable String country) {
        return Places.province(code(Resource.STATES, row, field).orElse(null), country);
    }

    /** Every reply names it. */
    Version version() {
        return new Version(
                Platform.PRESTASHOP,
                api.shop().facts().find(Webservice.VERSION, String.class).orElse(""),
                OLDEST_VERSION);
    }

    /** It reads the tables that every order needs too, so that they come with the job's checkup. */
    ShopProfile profile() {
        Stream.of(Resource.CURRENCIES, Resource.ORDER_STATES, Resource.TAXES).forEach(this::table);
        return new ShopProfile(
                api.shop().settings().domain(),
                configuration().times().zone(),
                seller().address(),
                List.of(),
                null,
                version().problem(),
                null);
    }

    private Map<String, Row> table(Resource table) {
        return api.shop()
                .facts()
                .get(table.path(), Table.class, () -> read(table))
                .rows();
    }

    private Table read(Resource table) {
        return new Table(api.rows(Query.of(table)).stream()
                .collect(toMap(Row::id, row -> row, (one, same) -> one, LinkedHashMap::new)));
    }
}

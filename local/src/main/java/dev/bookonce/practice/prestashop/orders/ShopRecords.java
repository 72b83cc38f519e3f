package dev.bookonce.practice.prestashop.orders;

import static java.util.Objects.requireNonNullElse;

import dev.bookonce.practice.prestashop.database.Database;
import dev.bookonce.practice.prestashop.database.Schema;
import dev.bookonce.practice.prestashop.database.StoredRow;
import dev.bookonce.practice.state.Address;
import dev.bookonce.practice.state.Ids;
import dev.bookonce.practice.state.OrderState;
import dev.bookonce.practice.state.Pricing;
import dev.bookonce.practice.state.Product;
import dev.bookonce.practice.state.ShopDetails;
import dev.bookonce.practice.state.Tax;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the shop has beside its orders: its settings, and the products, taxes, currencies and places that the orders name. */
public final class ShopRecords {
    private static final DateTimeFormatter LOCAL = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT);

    private final Database database;
    private final ShopDetails details;
    private final Map<StoredRow, String> ids = new HashMap<>();
    private List<Object> configuredFor = List.of();

    public ShopRecords(Database database, ShopDetails details) {
        this.database = database;
        this.details = details;
        Stream.of(PrestaShopStatus.values()).map(PrestaShopStatus::row).forEach(database::provide);
        database.provide(Schema.SHOPS.blank());
        database.provide(
                Schema.SHOP_URLS.blank().with("domain", details.domain()).with("domain_ssl", details.domain()));
    }

    /** Brings the settings up to date with the shop's details, which may change at any time. */
    public void configure() {
        synchronized (database) {
            List<Object> now = List.of(details.zone(), details.currency(), details.address());
            if (!now.equals(configuredFor)) {
                configuredFor = now;
                writeSettings();
            }
        }
    }

    /** The shop's own time, with no offset. */
    String local(Instant moment) {
        return LOCAL.format(moment.atZone(details.zone()));
    }

    @Nullable
    String name() {
        return details.address().name();
    }

    String currency(String code) {
        return idOf(Schema.CURRENCIES.blank().with("iso_code", code).with("precision", Pricing.places(code)));
    }

    String tax(Tax tax) {
        return idOf(Schema.TAXES.blank().with("rate", percent(tax.rate())).with("name", tax.title()));
    }

    /** Whatever is no goods, such as a tip, is sold as a virtual product. Goods that are not in the catalogue have the id 0. */
    String product(Product product) {
        if (product.variantId() == null && product.needsShipping()) {
            return "0";
        }
        return database.provide(Schema.PRODUCTS
                        .blank()
                        .with("id", requireNonNullElse(product.variantId(), Ids.derivedFrom(product.title())))
                        .with("is_virtual", !product.needsShipping()))
                .id();
    }

    String customer(OrderState order) {
        StoredRow row = Schema.CUSTOMERS.blank().with("email", order.contact().email());
        return order.buyer()
                .map(known -> database.provide(row.with("id", known.id())).id())
                .orElseGet(() -> idOf(row));
    }

    /** An address that is changed becomes a new one. */
    String address(OrderState order, @Nullable Address address) {
        if (address == null) {
            return "0";
        }
        String[] names = requireNonNullElse(address.name(), "").split(" ", 2);
        return idOf(Schema.ADDRESSES
                .blank()
                .with("id_customer", customer(order))
                .with("id_country", country(address))
                .with("id_state", state(address))
                .with("company", address.company())
                .with("firstname", names[0])
                .with("lastname", names.length > 1 ? names[1] : "")
                .with("vat_number", order.buyersTaxId().orElse(""))
                .with("address1", address.address1())
                .with("address2", address.address2())
                .with("postcode", address.zip())
                .with("city", address.city()));
    }

    static String percent(BigDecimal rate) {
        return rate.movePointRight(2).setScale(3, RoundingMode.HALF_UP).toPlainString();
    }

    private void writeSettings() {
        Address own = details.address();
        set("PS_TIMEZONE", details.zone().getId());
        set("PS_CURRENCY_DEFAULT", currency(details.currency()));
        set("PS_COUNTRY_DEFAULT", country(own));
        set("PS_INVOICE", true);
        set("PS_OS_CANCELED", PrestaShopStatus.CANCELED.id);
        set("PS_OS_ERROR", PrestaShopStatus.PAYMENT_ERROR.id);
        set("PS_OS_REFUND", PrestaShopStatus.REFUNDED.id);
        set("PS_SHOP_NAME", own.name());
        set("PS_SHOP_ADDR1", own.address1());
        set("PS_SHOP_ADDR2", own.address2());
        set("PS_SHOP_CODE", own.zip());
        set("PS_SHOP_CITY", own.city());
        set("PS_SHOP_COUNTRY_ID", country(own));
        set("PS_SHOP_STATE_ID", state(own));
    }

    private void set(String name, @Nullable Object value) {
        StoredRow row = Schema.CONFIGURATIONS.blank().with("name", name);
        database.provide(row.with("id", idOf(row)).with("value", value));
    }

    private String country(Address address) {
        return address.countryCode() == null
                ? "0"
                : idOf(Schema.COUNTRIES.blank().with("iso_code", address.countryCode()));
    }

    private String state(Address address) {
        return address.provinceCode() == null
                ? "0"
                : idOf(Schema.STATES
                        .blank()
                        .with("id_country", country(address))
                        .with("iso_code", address.provinceCode()));
    }

    private String idOf(StoredRow row) {
        return ids.computeIfAbsent(row, added -> database.provide(added).id());
    }
}

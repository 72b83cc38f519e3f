package dev.bookonce.practice.woocommerce.orders;

import dev.bookonce.practice.state.OrderState;
import dev.bookonce.practice.state.Pricing;
import dev.bookonce.practice.state.Product;
import dev.bookonce.practice.state.ShopDetails;
import dev.bookonce.practice.state.Tax;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What the WordPress site has beside its orders: its settings, its products and its tax rates. */
public final class Site {
    public static final String VERSION = "10.9.1";
    private final ShopDetails details;
    private final Map<String, Product> products = new ConcurrentHashMap<>();
    private final Map<String, Integer> taxRates = new HashMap<>();
    private volatile @Nullable Integer decimals;
    private volatile boolean keepsExchangeRates = true;

    public Site(ShopDetails details) {
        this.details = details;
    }

    public ShopDetails details() {
        return details;
    }

    public String url() {
        return "https://" + details.domain();
    }

    /** The totals of all orders, old ones too, are rounded to so many places as they are read. */
    public void changeDecimals(int places) {
        decimals = places;
    }

    public int decimalsOf(String currency) {
        return Objects.requireNonNullElse(decimals, Pricing.places(currency));
    }

    /** Without such a plugin, an order in a foreign currency has no rate. */
    public void removeCurrencyPlugin() {
        keepsExchangeRates = false;
    }

    boolean keepsExchangeRates() {
        return keepsExchangeRates;
    }

    /** The catalogue has whatever has been ordered. */
    public void stock(OrderState order) {
        order.lines().forEach(line -> {
            String id = line.product().variantId();
            if (id != null) {
                products.put(id, line.product());
            }
        });
    }

    public Optional<Product> product(String id) {
        return Optional.ofNullable(products.get(id));
    }

    synchronized int idOf(Tax tax) {
        return taxRates.computeIfAbsent(
                tax.title() + " " + tax.rate().stripTrailingZeros(), added -> taxRates.size() + 1);
    }
}

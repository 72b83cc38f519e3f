package dev.bookonce.practice;

import static java.math.BigDecimal.ZERO;
import static java.util.Objects.requireNonNullElse;

import dev.bookonce.practice.state.Address;
import dev.bookonce.practice.state.Agreement;
import dev.bookonce.practice.state.Checkout;
import dev.bookonce.practice.state.Contact;
import dev.bookonce.practice.state.OrderDraft;
import dev.bookonce.practice.state.OrderState;
import dev.bookonce.practice.state.Pricing;
import dev.bookonce.practice.state.Product;
import dev.bookonce.practice.state.Transaction;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An order about to be placed: {@code basket(item("MUG", 2, "25.00")).discount("5.00").taxed("VAT", "0.19")}. */
public final class Basket {
    private static final Address CUSTOMER = Address.of("Sample Customer");

    private final List<Item> items;
    private final List<Pricing.TaxRate> taxRates = new ArrayList<>();
    private @Nullable String id;
    private @Nullable String currency;
    private BigDecimal rate = BigDecimal.ONE;
    private BigDecimal discount = ZERO;
    private Pricing.TaxMode taxMode = Pricing.TaxMode.ADDED;
    private OrderState.Source source = OrderState.Source.CHECKOUT;
    private Contact contact = Contact.NOBODY
            .withEmail("customer@example.com")
            .withBilling(CUSTOMER)
            .withShipping(CUSTOMER);
    private Checkout checkout = Checkout.ONLINE;
    private boolean paid;

    private Basket(List<Item> items) {
        this.items = List.copyOf(items);
    }

    public static Basket basket(Item... items) {
        return new Basket(List.of(items));
    }

    public static Basket basket(List<Item> items) {
        return new Basket(items);
    }

    /** Chooses the order's id, from 1 to 2^64-1. */
    public Basket id(String digits) {
        id = digits;
        return this;
    }

    /** A discount on the order, spread over its goods by price. */
    public Basket discount(String amount) {
        discount = new BigDecimal(amount);
        return this;
    }

    /** Adds a tax on the goods and shipping that name none of their own, also those that an edit adds later. */
    public Basket taxed(String title, String taxRate) {
        taxRates.add(new Pricing.TaxRate(title, new BigDecimal(taxRate), null, false));
        return this;
    }

    public Basket taxesIncluded() {
        taxMode = Pricing.TaxMode.INCLUDED;
        return this;
    }

    /** Prices the order in another currency, one unit of which brings {@code exchangeRate} in the shop's. */
    public Basket currency(String code, String exchangeRate) {
        currency = code;
        rate = new BigDecimal(exchangeRate);
        return this;
    }

    /** Changes the customer's details, such as {@code contact(c -> c.withTaxId("DE123"))}. */
    public Basket contact(UnaryOperator<Contact> change) {
        contact = change.apply(contact);
        return this;
    }

    /** Changes where, by whom and on what terms it is placed, such as {@code checkout(c -> c.net(30))}. */
    public Basket checkout(UnaryOperator<Checkout> change) {
        checkout = change.apply(checkout);
        return this;
    }

    /** No customer, email or address. */
    public Basket anonymous() {
        return contact(any -> Contact.NOBODY);
    }

    public Basket test() {
        source = OrderState.Source.TEST;
        return this;
    }

    /** Brought over from another system: Shopify calls it paid, and has no transaction. */
    public Basket importedAsPaid() {
        source = OrderState.Source.IMPORTED_AS_PAID;
        return this;
    }

    /** Paid at the checkout, so that placing and paying are one action with one event id. */
    public Basket paid() {
        paid = true;
        return this;
    }

    OrderState.Origin origin(Supplier<String> ids, String name, Instant now, String shopCurrency) {
        var pricing = new Pricing(
                shopCurrency, requireNonNullElse(currency, shopCurrency), rate, taxMode, List.copyOf(taxRates));
        BigDecimal paidElsewhere = source == OrderState.Source.IMPORTED_AS_PAID
                ? discounted(pricing).stream()
                        .map(item -> item.chargeUnder(pricing).total())
                        .reduce(ZERO, BigDecimal::add)
                : ZERO;
        return new OrderState.Origin(id != null ? id : ids.get(), name, now, source, pricing, paidElsewhere, checkout);
    }

    void checkOut(OrderDraft order) {
        var sales = new Sales(order);
        discounted(order.pricing()).forEach(sales::sell);
        sales.agree(Agreement.Reason.ORDER, null);
        order.changeContact(nobody -> contact);
        if (paid) {
            new Till(order).payBalance(Transaction.Kind.SALE);
        }
    }

    private List<Item> discounted(Pricing pricing) {
        List<BigDecimal> weights = items.stream()
                .map(item -> item.product().kind() == Product.Kind.PRODUCT ? item.price() : ZERO)
                .toList();
        List<BigDecimal> shares = pricing.spread(discount, weights);
        return IntStream.range(0, items.size())
                .mapToObj(i -> items.get(i).discounted(shares.get(i)))
                .toList();
    }
}

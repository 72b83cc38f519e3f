package dev.bookonce.practice.state;

import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where, by whom and on what terms an order was placed.
 *
 * @param soldAt null unless it was imported with a date of its own
 * @param taxFields its localized fields, by key
 * @param merchantOfRecord whether an app sells it in the shop's place, as Managed Markets does
 */
public record Checkout(
        String channel,
        @Nullable Instant soldAt,
        @Nullable Address store,
        @Nullable Address pickUp,
        @Nullable Customer customer,
        @Nullable Customer company,
        @Nullable Terms terms,
        boolean taxExempt,
        Map<String, String> taxFields,
        boolean merchantOfRecord) {
    public static final Checkout ONLINE =
            new Checkout("web", null, null, null, null, null, null, false, Map.of(), false);

    /** @param dueAt null for so many days after the order */
    public record Terms(
            String name, @Nullable Integer days, @Nullable Instant dueAt) {}

    public Checkout importedFrom(Instant date) {
        return new Checkout(
                channel, date, store, pickUp, customer, company, terms, taxExempt, taxFields, merchantOfRecord);
    }

    public Checkout atTheTillOf(Address place) {
        return new Checkout(
                "pos", soldAt, place, pickUp, customer, company, terms, taxExempt, taxFields, merchantOfRecord);
    }

    public Checkout pickedUpAt(Address place) {
        return new Checkout(
                channel, soldAt, store, place, customer, company, terms, taxExempt, taxFields, merchantOfRecord);
    }

    public Checkout by(Customer person) {
        return new Checkout(
                channel, soldAt, store, pickUp, person, company, terms, taxExempt, taxFields, merchantOfRecord);
    }

    public Checkout forCompany(Customer firm) {
        return new Checkout(
                channel, soldAt, store, pickUp, customer, firm, terms, taxExempt, taxFields, merchantOfRecord);
    }

    public Checkout net(int days) {
        return new Checkout(
                channel,
                soldAt,
                store,
                pickUp,
                customer,
                company,
                new Terms("Net " + days, days, null),
                taxExempt,
                taxFields,
                merchantOfRecord);
    }

    public Checkout withTaxFields(Map<String, String> fields) {
        return new Checkout(
                channel, soldAt, store, pickUp, customer, company, terms, taxExempt, fields, merchantOfRecord);
    }

    public Checkout byAMerchantOfRecord() {
        return new Checkout(channel, soldAt, store, pickUp, customer, company, terms, taxExempt, taxFields, true);
    }
}

package dev.bookonce.cli.books;

import static dev.bookonce.client.Words.amount;
import static dev.bookonce.client.Words.text;

import dev.bookonce.client.ShopClient;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Adds up a period's entries exactly, each currency apart. Credit notes and refunds are negative. */
final class MonthEnd {
    private final Map<String, Tally> tallies = new TreeMap<>();
    private final NumberRuns numbers = new NumberRuns();

    /** @param held like {@code waiting}, the shop's orders now, whose documents may yet be dated in the period */
    record Report(
            String shop,
            LocalDate from,
            LocalDate to,
            List<InCurrency> currencies,
            List<Overall> overall,
            List<NumberRuns.Run> numbers,
            long held,
            long waiting) {}

    /** The documents of every currency, in the shop's own. */
    record Overall(String shopCurrency, BigDecimal net, BigDecimal tax, BigDecimal total, BigDecimal fxDifference) {
        static Overall of(InCurrency sums) {
            Documents all = sums.total();
            return new Overall(
                    sums.shopCurrency(),
                    all.shopTotal().subtract(all.shopTax()),
                    all.shopTax(),
                    all.shopTotal(),
                    sums.fxDifference());
        }

        Overall plus(Overall more) {
            return new Overall(
                    shopCurrency,
                    net.add(more.net),
                    tax.add(more.tax),
                    total.add(more.total),
                    fxDifference.add(more.fxDifference));
        }
    }

    /** @param fxDifference in the shop's currency; a loss is negative */
    record InCurrency(
            String currency,
            String shopCurrency,
            Documents invoices,
            Documents creditNotes,
            Documents total,
            List<Tax> taxes,
            List<Gateway> gateways,
            BigDecimal fxDifference) {}

    record Documents(
            long count, BigDecimal net, BigDecimal tax, BigDecimal total, BigDecimal shopTax, BigDecimal shopTotal) {
        static final Documents NONE =
                new Documents(0, BigDecimal.ZERO, BigDecimal.ZERO, BigDecimal.ZERO, BigDecimal.ZERO, BigDecimal.ZERO);

        Documents plus(Documents more) {
            return new Documents(
                    count + more.count,
                    net.add(more.net),
                    tax.add(more.tax),
                    total.add(more.total),
                    shopTax.add(more.shopTax),
                    shopTotal.add(more.shopTotal));
        }

        /** A sum of nothing, to as many places as these have. */
        Documents zero() {
            UnaryOperator<BigDecimal> zero = like -> BigDecimal.ZERO.setScale(like.scale());
            return new Documents(
                    0, zero.apply(net), zero.apply(tax), zero.apply(total), zero.apply(shopTax), zero.apply(shopTotal));
        }
    }

    /** @param net the amount that it was charged on */
    record Tax(String title, @Nullable BigDecimal rate, BigDecimal net, BigDecimal amount) {
        Tax plus(Tax more) {
            return new Tax(title, rate, net.add(more.net), amount.add(more.amount));
        }
    }

    record Gateway(String gateway, long count, BigDecimal received, BigDecimal refunded, BigDecimal net) {
        Gateway plus(Gateway more) {
            return new Gateway(
                    gateway,
                    count + more.count,
                    received.add(more.received),
                    refunded.add(more.refunded),
                    net.add(more.net));
        }
    }

    private MonthEnd() {}

    static Report of(ShopClient shop, JsonNode status, Period.Days days) {
        var sums = new MonthEnd();
        shop.entries(days.from(), days.to()).forEach(sums::add);
        List<InCurrency> currencies =
                sums.tallies.values().stream().map(Tally::sums).toList();
        var overall = new TreeMap<String, Overall>();
        currencies.forEach(one -> overall.merge(one.shopCurrency(), Overall.of(one), Overall::plus));
        return new Report(
                shop.domain(),
                days.from(),
                days.to(),
                currencies,
                List.copyOf(overall.values()),
                sums.numbers.runs(),
                status.path("held").asLong(0),
                status.path("waiting").asLong(0));
    }

    private void add(JsonNode entry) {
        JsonNode data = entry.path("data");
        switch (text(entry, "type")) {
            case "invoice.issued", "credit_note.issued" -> {
                tallyOf(data).addDocument(data);
                numbers.add(text(data, "number"));
            }
            case "payment.recorded" -> tallyOf(data).addPayment(data);
            default -> {}
        }
    }

    /** A shop can change its own currency, and amounts from before and after must not be added. */
    private Tally tallyOf(JsonNode data) {
        String currency = text(data, "currency");
        String shopCurrency = text(data, "shopCurrency");
        return tallies.computeIfAbsent(currency + shopCurrency, key -> new Tally(currency, shopCurrency));
    }

    private static final class Tally {
        private final String currency;
        private final String shopCurrency;
        private final Map<String, Tax> taxes = new TreeMap<>();
        private final Map<String, Gateway> gateways = new TreeMap<>();
        private Documents invoices = Documents.NONE;
        private Documents creditNotes = Documents.NONE;
        private BigDecimal fxDifference = BigDecimal.ZERO;

        Tally(String currency, String shopCurrency) {
            this.currency = currency;
            this.shopCurrency = shopCurrency;
        }

        void addDocument(JsonNode document) {
            boolean invoice = text(document, "kind").equals("invoice");
            BiFunction<JsonNode, String, BigDecimal> signed = (object, field) ->
                    invoice ? amount(object, field) : amount(object, field).negate();
            var one = new Documents(
                    1,
                    signed.apply(document, "net"),
                    signed.apply(document, "tax"),
                    signed.apply(document, "total"),
                    signed.apply(document, "shopTax"),
                    signed.apply(document, "shopTotal"));
            // With no payment it is still written to the currency's places.
            fxDifference = fxDifference.add(one.zero().shopTotal());
            invoices = invoices.plus(invoice ? one : one.zero());
            creditNotes = creditNotes.plus(invoice ? one.zero() : one);
            for (JsonNode tax : Taxes.of(document).toList()) {
                BigDecimal rate = tax.hasNonNull("rate") ? amount(tax, "rate").stripTrailingZeros() : null;
                taxes.merge(
                        text(tax, "title") + " " + rate,
                        new Tax(text(tax, "title"), rate, signed.apply(tax, "net"), signed.apply(tax, "amount")),
                        Tax::plus);
            }
        }

        void addPayment(JsonNode payment) {
            String gateway = text(payment, "gateway");
            BigDecimal amount = amount(payment, "amount");
            BigDecimal zero = BigDecimal.ZERO.setScale(amount.scale());
            gateways.merge(
                    gateway,
                    text(payment, "kind").equals("refund")
                            ? new Gateway(gateway, 1, zero, amount.negate(), amount.negate())
                            : new Gateway(gateway, 1, amount, zero, amount),
                    Gateway::plus);
            fxDifference = fxDifference.add(amount(payment, "fxDifference"));
        }

        InCurrency sums() {
            return new InCurrency(
                    currency,
                    shopCurrency,
                    invoices,
                    creditNotes,
                    invoices.plus(creditNotes),
                    List.copyOf(taxes.values()),
                    List.copyOf(gateways.values()),
                    fxDifference);
        }
    }
}

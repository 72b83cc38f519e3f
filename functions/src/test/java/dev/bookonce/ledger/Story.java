package dev.bookonce.ledger;

import dev.bookonce.contract.feed.Buyer;
import dev.bookonce.contract.feed.Details;
import dev.bookonce.contract.feed.LineKind;
import dev.bookonce.contract.feed.PaidBy;
import dev.bookonce.contract.feed.Payment;
import dev.bookonce.contract.feed.RemittedBy;
import dev.bookonce.contract.feed.Seller;
import dev.bookonce.contract.settings.Platform;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.ledger.snapshot.Agreement;
import dev.bookonce.ledger.snapshot.Circumstances;
import dev.bookonce.ledger.snapshot.Markings;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.ledger.snapshot.Purchaser;
import dev.bookonce.ledger.snapshot.Refund;
import dev.bookonce.ledger.snapshot.Sale;
import dev.bookonce.ledger.snapshot.TaxedBy;
import dev.bookonce.ledger.snapshot.Transaction;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** An order written by hand, for ledgers that the practice shop does not produce. Each step is a minute after the last. */
final class Story {
    static final Instant START = Instant.parse("2026-03-01T12:00:00Z");

    private final List<Agreement> agreements = new ArrayList<>();
    private final List<Transaction> transactions = new ArrayList<>();
    private final Map<String, Refund> refunds = new LinkedHashMap<>();
    private final List<OrderSnapshot> seen = new ArrayList<>();
    private Duration pace = Duration.ofMinutes(1);
    private Instant now = START;
    private String currency = "USD";
    private BigDecimal totalOffBy = BigDecimal.ZERO;
    private Instant cancelledAt;
    private int ids = 100;

    /** Three mugs at 40.00, paid. */
    static Story paidOrder() {
        return new Story().agree(goods("MUG", 3, "120.00")).pay("120.00");
    }

    static Sale goods(String sku, int quantity, String total) {
        return sale(new Sale.Item(LineKind.PRODUCT, sku, sku, sku), quantity, total, List.of());
    }

    static Sale taxed(String sku, int quantity, String total, String title, String tax) {
        var taxes = List.of(new Sale.Tax(title, null, RemittedBy.SHOP, usd(tax)));
        return sale(new Sale.Item(LineKind.PRODUCT, sku, sku, sku), quantity, total, taxes);
    }

    static Sale mugBack() {
        return goods("MUG", -1, "-40.00");
    }

    static Sale adjustment(String total) {
        return other(LineKind.ADJUSTMENT, total);
    }

    /** With tax, and no tax line to name it. */
    static Sale adjustment(String total, String tax) {
        Sale s = adjustment(total);
        return new Sale(s.id(), s.action(), s.item(), 0, s.total(), s.shopTotal(), usd(tax), List.of(), Money.ZERO);
    }

    static Sale other(LineKind kind, String total) {
        return sale(new Sale.Item(kind, null, Objects.toString(kind), null), 0, total, List.of());
    }

    /** Euros are worth two dollars. */
    Story inEuros() {
        currency = "EUR";
        return this;
    }

    Story withinOneSecond() {
        pace = Duration.ZERO;
        return this;
    }

    /** Shopify's total is otherwise the sum of the sales, without the adjustments. */
    Story totalOffBy(String amount) {
        totalOffBy = new BigDecimal(amount);
        return step();
    }

    /** The placement, or an edit. */
    Story agree(Sale... sales) {
        return file(null, null, sales).step();
    }

    Story pay(String amount) {
        transact(Transaction.Kind.PAYMENT, Transaction.State.SUCCEEDED, amount, "card");
        return step();
    }

    /** With no refund, and no agreement. */
    Story cancel() {
        cancelledAt = now;
        return step();
    }

    /** Opens a refund. It and the calls that follow are one step, up to {@link #step}. */
    Story refund(String id, String returnId) {
        refunds.put(id, new Refund(id, now, returnId, List.of(), List.of()));
        return this;
    }

    /** Through a gateway that no other transaction uses. */
    Story paying(String refundId, Transaction.State state, String amount) {
        return paying(refundId, state, amount, "gateway " + ids);
    }

    Story paying(String refundId, Transaction.State state, String amount, String gateway) {
        Refund refund = refunds.get(refundId);
        var attempts = new ArrayList<>(refund.transactions());
        attempts.add(transact(Transaction.Kind.REFUND, state, amount, gateway));
        refunds.put(refundId, new Refund(refundId, refund.at(), refund.returnId(), attempts, List.of()));
        return this;
    }

    /** A whole refund, with an agreement if it has sales. */
    Story refund(String id, Transaction.State state, String amount, Sale... sales) {
        return refund(id, null).paying(id, state, amount).file(id, null, sales).step();
    }

    /** The refund's pending transactions come to an end. */
    Story conclude(String refundId, Transaction.State end) {
        Refund refund = refunds.get(refundId);
        List<Transaction> concluded = refund.transactions().stream()
                .map(t -> t.state() == Transaction.State.PENDING ? t.withState(end) : t)
                .toList();
        transactions.removeAll(refund.transactions());
        transactions.addAll(concluded);
        refunds.put(refundId, new Refund(refundId, refund.at(), refund.returnId(), concluded, List.of()));
        return step();
    }

    /** Adds an agreement, unless it would be empty. */
    Story file(String refundId, String returnId, Sale... sales) {
        if (sales.length > 0) {
            agreements.add(new Agreement("a" + ids++, now, refundId, returnId, numbered(List.of(sales))));
        }
        return this;
    }

    /** Adds sales to the agreement in that place, the placement being 0. */
    Story append(int place, Sale... sales) {
        var all = new ArrayList<>(agreements.get(place).sales());
        all.addAll(numbered(List.of(sales)));
        return replace(place, all);
    }

    /** The same sales under new ids. */
    Story rewrite(int place) {
        return replace(place, numbered(agreements.get(place).sales()));
    }

    Story step() {
        List<Sale> sales = agreements.stream()
                .flatMap(each -> each.sales().stream())
                .filter(sale -> !sale.isAdjustment())
                .toList();
        Money total = Money.sum(sales, Sale::total).add(new Money(totalOffBy, currency));
        seen.add(new OrderSnapshot(
                Platform.SHOPIFY,
                "1",
                "#1",
                false,
                START,
                now,
                cancelledAt,
                ZoneOffset.UTC,
                currency,
                "USD",
                OrderSnapshot.Paid.NOT_IN_FULL,
                total,
                Buyer.NOBODY,
                Details.NONE,
                new Circumstances(
                        Seller.UNSTATED,
                        new Purchaser(null, null, null, null, null, null),
                        START,
                        null,
                        null,
                        null,
                        false,
                        TaxedBy.PLACE_OF_SUPPLY,
                        null,
                        null,
                        false),
                List.copyOf(agreements),
                List.of(),
                List.copyOf(transactions),
                List.of(),
                List.copyOf(refunds.values()),
                List.of(),
                List.of(),
                Set.of(),
                Markings.NONE));
        now = now.plus(pace);
        return this;
    }

    Story after(Duration time) {
        now = now.plus(time);
        return this;
    }

    /** The order after each step. */
    List<OrderSnapshot> snapshots() {
        return seen;
    }

    private Story replace(int place, List<Sale> sales) {
        Agreement old = agreements.get(place);
        agreements.set(place, new Agreement(old.id(), old.at(), old.refundId(), old.returnId(), sales));
        return this;
    }

    private Transaction transact(Transaction.Kind kind, Transaction.State state, String amount, String gateway) {
        String id = "t" + ids++;
        transactions.add(new Transaction(
                id,
                kind,
                state,
                gateway,
                Payment.Tender.MONEY,
                PaidBy.ONLINE,
                false,
                now,
                own(usd(amount)),
                inDollars(usd(amount)),
                Money.ZERO,
                null));
        return transactions.get(transactions.size() - 1);
    }

    private List<Sale> numbered(List<Sale> sales) {
        return sales.stream()
                .map(s -> new Sale(
                        "s" + ids++,
                        s.action(),
                        s.item(),
                        s.quantity(),
                        own(s.total()),
                        inDollars(s.total()),
                        own(s.tax()),
                        s.taxes().stream().map(tax -> tax.of(own(tax.amount()))).toList(),
                        Money.ZERO))
                .toList();
    }

    /** Sales are written before it is known what currency their order is in. */
    private Money own(Money written) {
        return new Money(written.amount(), currency);
    }

    private Money inDollars(Money written) {
        var dollars = new Money(written.amount(), "USD");
        return currency.equals("USD") ? dollars : dollars.add(dollars);
    }

    private static Money usd(String amount) {
        return new Money(new BigDecimal(amount), "USD");
    }

    private static Sale sale(Sale.Item item, int quantity, String total, List<Sale.Tax> taxes) {
        var amount = usd(total);
        Sale.Action action = amount.signum() < 0 ? Sale.Action.RETURN : Sale.Action.ORDER;
        return new Sale(
                "", action, item, quantity, amount, amount, Money.sum(taxes, Sale.Tax::amount), taxes, Money.ZERO);
    }
}

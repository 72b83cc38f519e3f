package dev.bookonce.practice.shopify.intake;

import static java.math.BigDecimal.ZERO;

import dev.bookonce.practice.state.Agreement;
import dev.bookonce.practice.state.Charge;
import dev.bookonce.practice.state.Line;
import dev.bookonce.practice.state.OrderDraft;
import dev.bookonce.practice.state.Pricing;
import dev.bookonce.practice.state.Product;
import dev.bookonce.practice.state.Refund;
import dev.bookonce.practice.state.Tax;
import dev.bookonce.practice.state.Transaction;
import dev.bookonce.practice.state.Units;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Takes in a file's refunds. A new refund is added, and a known one has its transactions brought up to date. */
record FiledRefunds(OrderDraft order, FiledLedger ledger, FiledLines lines) {
    private enum Outcome {
        SUCCESS,
        PENDING,
        FAILURE,
        ERROR
    }

    void read(Field refund) {
        String id = lines.id(refund);
        order.refunds().stream()
                .filter(known -> known.id().equals(id))
                .findFirst()
                .ifPresentOrElse(known -> update(known, refund), () -> add(id, refund));
    }

    private void add(String id, Field refund) {
        Instant at = refund.get("created_at").timeOr(order.now());
        List<Refund.Item> items = refund.get("refund_line_items").list().stream()
                .map(item -> item(id, item))
                .toList();
        Charge worth = items.stream()
                .map(Refund.Item::charge)
                .reduce(shipping(id, refund), Charge::plus)
                .plus(lump(id, Product.Kind.DUTY, refund.moneyOrZero("total_duties", order.pricing())))
                .plus(lump(
                        id, Product.Kind.ADDITIONAL_FEE, refund.moneyOrZero("total_additional_fees", order.pricing())));
        List<Transaction> transactions = transactions(refund, at);
        if (!refund.get("transactions").isPresent()
                && worth.total().signum() > 0
                && lines.file().get("financial_status").textOr("").endsWith("refunded")) {
            transactions = List.of(new Transaction(
                    ledger.id("payout " + id),
                    Transaction.Kind.REFUND,
                    Transaction.Status.SUCCESS,
                    "manual",
                    worth.total(),
                    order.rate(),
                    at,
                    BigDecimal.ZERO));
        }
        BigDecimal withheld = transactions.isEmpty()
                ? adjustments(refund, "refund_discrepancy", "amount")
                : worth.total().subtract(sum(transactions.stream()));
        ledger.adjust("difference " + id, withheld);
        ledger.adjust(
                "unsettled " + id,
                sum(transactions.stream().filter(each -> each.status() != Transaction.Status.SUCCESS)));
        ledger.agree(Agreement.Reason.REFUND, id, at);
        List<Integer> positions = IntStream.range(0, transactions.size())
                .mapToObj(i -> order.transactions().size() + i)
                .toList();
        order.transactions().addAll(transactions);
        order.refunds().add(new Refund(id, at, null, items, positions, new Refund.Worth(worth, withheld)));
    }

    private void update(Refund known, Field refund) {
        for (Transaction filed : transactions(refund, known.createdAt())) {
            for (int position : known.transactions()) {
                Transaction before = order.transactions().get(position);
                if (before.id().equals(filed.id()) && before.status() == Transaction.Status.PENDING) {
                    order.transactions().set(position, before.with(filed.status()));
                    ledger.adjust(
                            "settled " + filed.id(),
                            filed.status() == Transaction.Status.SUCCESS
                                    ? before.amount().negate()
                                    : ZERO);
                }
            }
        }
        ledger.agree(Agreement.Reason.REFUND, known.id(), order.now());
    }

    private Refund.Item item(String refundId, Field item) {
        var units = new Units(
                ledger.position(item.get("line_item_id")), item.get("quantity").count());
        Line line = order.lines().get(units.line());
        if (units.quantity() > line.counts().current()) {
            throw item.get("quantity")
                    .mustBe("at most the " + line.counts().current() + " units that the line has left");
        }
        Charge share = ledger.worthOf(units);
        Pricing pricing = order.pricing();
        Charge charge = pricing.charge(
                item.hasMoney("subtotal") ? item.money("subtotal", pricing) : pricing.price(share),
                item.hasMoney("total_tax") ? taxes(line, item.money("total_tax", pricing)) : share.taxes());
        ledger.takeBack("refund " + refundId + item.path().substring(item.path().lastIndexOf('[')), units, charge);
        return new Refund.Item(
                units,
                charge,
                item.get("restock_type").oneOf(Refund.Restock.class, Refund.Restock.NO_RESTOCK),
                item.get("location_id").idOrNull());
    }

    /** Shopify lists refunded shipping as a negative adjustment without tax, with the tax beside it. */
    private Charge shipping(String refundId, Field refund) {
        BigDecimal net = adjustments(refund, "shipping_refund", "amount").negate();
        BigDecimal tax = adjustments(refund, "shipping_refund", "tax_amount").negate();
        int position = firstLine(Product.Kind.SHIPPING);
        if (position < 0) {
            return Charge.NOTHING;
        }
        Line line = order.lines().get(position);
        var charge = new Charge(net.add(tax), taxes(line, tax));
        if (net.signum() == 0) {
            BigDecimal price = refund.get("refund_shipping_lines").list().stream()
                    .map(each -> each.money("subtotal_amount", order.pricing()))
                    .reduce(ZERO, BigDecimal::add);
            charge = order.pricing().share(line.sold(), price, order.pricing().price(line.sold()));
        }
        return takeBack(refundId, position, charge);
    }

    private Charge lump(String refundId, Product.Kind kind, BigDecimal amount) {
        int position = firstLine(kind);
        return position < 0 ? Charge.NOTHING : takeBack(refundId, position, Charge.untaxed(amount));
    }

    /** Such a line has one unit, which is removed only when all of its amount has been refunded. */
    private Charge takeBack(String refundId, int position, Charge charge) {
        if (!charge.isNothing()) {
            BigDecimal left = order.lines().get(position).remaining().total();
            ledger.takeBack(
                    "refund " + refundId, new Units(position, charge.total().compareTo(left) < 0 ? 0 : 1), charge);
        }
        return charge;
    }

    private int firstLine(Product.Kind kind) {
        return order.lines().stream()
                .map(line -> line.product().kind())
                .toList()
                .indexOf(kind);
    }

    /** A refund gives one sum of tax, which is split as the line's taxes are. */
    private List<Tax> taxes(Line line, BigDecimal tax) {
        List<Tax> charged = line.remaining().taxes();
        List<BigDecimal> shares =
                order.pricing().spread(tax, charged.stream().map(Tax::amount).toList());
        return IntStream.range(0, charged.size())
                .mapToObj(i -> charged.get(i).withAmount(shares.get(i)))
                .toList();
    }

    private BigDecimal adjustments(Field refund, String kind, String amount) {
        return refund.get("order_adjustments").list().stream()
                .filter(adjustment -> adjustment.get("kind").textOr("").equals(kind))
                .map(adjustment -> adjustment.moneyOrZero(amount, order.pricing()))
                .reduce(ZERO, BigDecimal::add);
    }

    private List<Transaction> transactions(Field refund, Instant at) {
        return refund.get("transactions").list().stream()
                .filter(each -> each.get("kind").textOr("refund").equals("refund"))
                .map(each -> new Transaction(
                        lines.id(each),
                        Transaction.Kind.REFUND,
                        status(each.get("status").oneOf(Outcome.class, Outcome.SUCCESS)),
                        each.get("gateway").textOr("manual"),
                        order.pricing().round(each.get("amount").decimal()),
                        order.rate(),
                        each.get("created_at").timeOr(at),
                        BigDecimal.ZERO))
                .toList();
    }

    private static Transaction.Status status(Outcome outcome) {
        return switch (outcome) {
            case SUCCESS -> Transaction.Status.SUCCESS;
            case PENDING -> Transaction.Status.PENDING;
            case FAILURE, ERROR -> Transaction.Status.FAILURE;
        };
    }

    private static BigDecimal sum(Stream<Transaction> transactions) {
        return transactions.map(Transaction::amount).reduce(ZERO, BigDecimal::add);
    }
}

package dev.bookonce.practice.shopify.intake;

import static java.math.BigDecimal.ZERO;

import dev.bookonce.practice.state.OrderDraft;
import dev.bookonce.practice.state.Transaction;
import java.math.BigDecimal;
import java.time.Instant;

/** A webhook's order lists no payments, so they are made up to fit its financial status. */
record FiledPayments(OrderDraft order, FiledLedger ledger, Field file) {
    private enum Status {
        PENDING,
        AUTHORIZED,
        PARTIALLY_PAID,
        PAID,
        PARTIALLY_REFUNDED,
        REFUNDED,
        VOIDED,
        EXPIRED
    }

    void read(Instant at) {
        Status status = file.get("financial_status").oneOf(Status.class, Status.PENDING);
        if ((status == Status.REFUNDED || status == Status.PARTIALLY_REFUNDED)
                && order.refunds().isEmpty()) {
            throw file.get("refunds")
                    .mustBe("a list of the refunds, since \"financial_status\" says that there are some");
        }
        BigDecimal balance = order.state().account().balance();
        switch (status) {
            case PAID, PARTIALLY_REFUNDED, REFUNDED -> pay(balance, at);
            case PARTIALLY_PAID -> pay(balance.subtract(outstanding()), at);
            case AUTHORIZED -> once(Transaction.Kind.AUTHORIZATION, balance, at);
            case VOIDED -> {
                once(
                        Transaction.Kind.AUTHORIZATION,
                        order.state().sum(line -> line.sold().total()),
                        at);
                once(Transaction.Kind.VOID, ZERO, order.now());
            }
            case PENDING, EXPIRED -> {}
        }
    }

    /** What the customer has still to pay. The file gives that only in the shop's currency. */
    private BigDecimal outstanding() {
        return order.pricing().share(file.get("total_outstanding").decimal(), BigDecimal.ONE, order.rate());
    }

    private void pay(BigDecimal amount, Instant at) {
        if (amount.signum() > 0) {
            add(
                    count(Transaction.Kind.AUTHORIZATION) > 0 ? Transaction.Kind.CAPTURE : Transaction.Kind.SALE,
                    amount,
                    at);
        }
    }

    private void once(Transaction.Kind kind, BigDecimal amount, Instant at) {
        if (count(kind) == 0) {
            add(kind, amount, at);
        }
    }

    private void add(Transaction.Kind kind, BigDecimal amount, Instant at) {
        String gateway = file.get("payment_gateway_names").list().stream()
                .findFirst()
                .map(Field::text)
                .orElse("manual");
        order.transactions()
                .add(new Transaction(
                        ledger.id(kind + " " + count(kind)),
                        kind,
                        Transaction.Status.SUCCESS,
                        gateway,
                        amount,
                        order.rate(),
                        at,
                        kind == Transaction.Kind.SALE && count(kind) == 0
                                ? file.moneyOrZero("total_cash_rounding_payment_adjustment", order.pricing())
                                : ZERO));
    }

    private long count(Transaction.Kind kind) {
        return order.transactions().stream().filter(each -> each.kind() == kind).count();
    }
}

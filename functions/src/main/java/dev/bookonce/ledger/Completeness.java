package dev.bookonce.ledger;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import dev.bookonce.ledger.snapshot.Agreement;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.ledger.snapshot.Refund;
import dev.bookonce.ledger.snapshot.Sale;
import dev.bookonce.ledger.value.Amounts;
import dev.bookonce.ledger.value.Digest;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Shopify's ledger must explain the order's total and the money paid out. No line is ever added to make it so. */
record Completeness(boolean allowsDocuments, @Nullable Instant unbalancedSince) {
    /** The ledger can trail the rest of the order, by an unknown time. Beyond this it is wrong and not late. */
    private static final Duration LAG = Duration.ofHours(1);

    static Completeness of(List<Change> changes, Books books) {
        OrderSnapshot order = books.order();
        Optional<String> gap = gap(changes, books);
        if (gap.isEmpty() || books.isOpening(order.updatedAt())) {
            return new Completeness(gap.isEmpty(), null);
        }
        Instant since = books.booked().basis().unbalancedSince();
        if (since == null || !(books.hasLasted(since, LAG) || books.hasLasted(order.updatedAt(), LAG))) {
            books.concerns().await(gap.get());
            return new Completeness(false, requireNonNullElse(since, books.now()));
        }
        Verdict verdict = books.concerns()
                .hold(
                        new Hold(
                                "unbalanced "
                                        + Digest.of(
                                                order.currentTotal().subtract(Amounts.sum(order.sales(), Sale::total))),
                                gap.get(),
                                "Compare the order with Shopify's sales report. To book its sales as they are, resolve it with 'book'."));
        return new Completeness(verdict == Verdict.BOOK, since);
    }

    /** A refund with no sales of its own can only pay out what the customer was already owed. */
    static void checkExplained(Change change, BigDecimal owed, Books books) {
        Refund refund = change.refund();
        if (refund == null
                || !change.sales().isEmpty()
                || refund.paid().compareTo(owed) <= 0
                || books.isOpening(change.at())) {
            return;
        }
        String reason = "Refund " + refund.id() + " paid out " + books.named(refund.paid())
                + ", and Shopify's ledger has no sale for it.";
        if (books.hasLasted(refund.at(), LAG)) {
            books.concerns()
                    .hold(new Hold(
                            "refund-without-sales " + refund.id(),
                            reason,
                            "Credit it in the ERP by hand, then resolve the order."));
        } else {
            books.concerns().await(reason);
        }
    }

    private static Optional<String> gap(List<Change> changes, Books books) {
        OrderSnapshot order = books.order();
        if (order.agreements().isEmpty()) {
            return Optional.of("Shopify's ledger has no sales for it.");
        }
        Set<String> refunds = order.refunds().stream().map(Refund::id).collect(toSet());
        for (Agreement agreement : order.agreements()) {
            if (agreement.refundId() != null && !refunds.contains(agreement.refundId())) {
                return Optional.of(
                        "Shopify's ledger names refund " + agreement.refundId() + ", which the order does not list.");
            }
        }
        BigDecimal all = Amounts.sum(order.sales(), Sale::total);
        BigDecimal unadjusted = Amounts.sum(changes, Change::totalWithoutAdjustments);
        BigDecimal total = order.currentTotal();
        boolean zeroedByCancelling = total.signum() == 0 && Cancellation.lacksReversal(changes, order);
        return Amounts.same(all, total) || Amounts.same(unadjusted, total) || zeroedByCancelling
                ? Optional.empty()
                : Optional.of("Its sales add up to " + books.named(all) + ", but Shopify's total is "
                        + books.named(total) + ".");
    }
}

package dev.bookonce.ledger;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import dev.bookonce.ledger.Hold.Choice;
import dev.bookonce.ledger.book.HoldKind;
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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Shopify's ledger must explain the order's total. No line is ever added to make it so. */
record Completeness(boolean allowsDocuments, @Nullable Instant unbalancedSince) {

    /** The ledger can trail the rest of the order, by an unknown time. Beyond this it is wrong and not late. */
    static final Duration LAG = Duration.ofHours(1);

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
        BigDecimal difference = order.currentTotal().subtract(Amounts.sum(order.sales(), Sale::total));
        var hold = new Hold(
                HoldKind.UNBALANCED.of(Digest.of(difference)).at(order.updatedAt()),
                gap.get(),
                "Compare the order with Shopify's sales report.",
                Choice.book("Book the sales as they are, though they do not add up to the total."),
                BookedByHand.choice(order));
        return new Completeness(books.concerns().hold(hold) != Verdict.NOT_YET, since);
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
        // Shopify's total may count what a refund of lines kept back, and still leave out a refund of money alone.
        BigDecimal withLines = Amounts.sum(
                changes.stream()
                        .filter(change -> !change.isOnlyAdjustments())
                        .flatMap(change -> change.sales().stream())
                        .filter(sale -> !AgreedCredits.isOurs(sale.id()))
                        .toList(),
                Sale::total);
        BigDecimal total = order.currentTotal();
        boolean zeroedByCancelling = total.signum() == 0 && order.cancelledAt() != null;
        return Stream.of(all, unadjusted, withLines).anyMatch(sum -> Amounts.same(sum, total)) || zeroedByCancelling
                ? Optional.empty()
                : Optional.of("Its sales add up to " + books.named(all) + ", but Shopify's total is "
                        + books.named(total) + ".");
    }
}

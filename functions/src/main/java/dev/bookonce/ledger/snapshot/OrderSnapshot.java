package dev.bookonce.ledger.snapshot;

import dev.bookonce.contract.feed.Buyer;
import dev.bookonce.contract.feed.Details;
import dev.bookonce.ledger.money.Money;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A whole order, every page of it, from one read.
 *
 * @param zone the shop's time zone, in which documents are dated
 * @param financialStatus Shopify's {@code displayFinancialStatus}
 * @param currentTotal what the ledger must add up to
 * @param hidden what Shopify denied, in whole or in part: there, null or empty means "not known"
 */
public record OrderSnapshot(
        String id,
        String name,
        boolean test,
        Instant createdAt,
        Instant updatedAt,
        @Nullable Instant cancelledAt,
        ZoneId zone,
        String currency,
        String shopCurrency,
        @Nullable String financialStatus,
        Money currentTotal,
        Buyer buyer,
        Details details,
        List<Agreement> agreements,
        List<LineItem> lines,
        List<Transaction> transactions,
        List<Fulfillment> fulfillments,
        List<Refund> refunds,
        List<Return> returns,
        List<Dispute> disputes,
        Set<Hidden> hidden) {

    public boolean showsWholeBuyer() {
        return !hidden.contains(Hidden.BILLING_ADDRESS) && !hidden.contains(Hidden.TAX_ID);
    }

    /** Its details, with those that Shopify hides as they were known before. */
    public Details detailsOr(Details known) {
        return new Details(
                details.note(),
                details.reference(),
                hidden.contains(Hidden.EMAIL) ? known.email() : details.email(),
                hidden.contains(Hidden.SHIPPING_ADDRESS) ? known.shippingAddress() : details.shippingAddress());
    }

    public List<Sale> sales() {
        return agreements.stream()
                .flatMap(agreement -> agreement.sales().stream())
                .toList();
    }

    /** The money that has moved, either way, oldest first. */
    public List<Transaction> movements() {
        return transactions.stream()
                .filter(transaction -> transaction.succeeded() && transaction.kind() != Transaction.Kind.OTHER)
                .sorted(Comparator.comparing(Transaction::at))
                .toList();
    }

    /** The money that has come in, oldest first. */
    public List<Transaction> payments() {
        return movements().stream()
                .filter(transaction -> transaction.kind() == Transaction.Kind.PAYMENT)
                .toList();
    }

    public Money received() {
        return Money.sum(payments(), Transaction::amount);
    }

    /** When the sale was made, which for an imported order is before Shopify heard of it. */
    public Instant placedAt() {
        return agreements.stream()
                .map(Agreement::at)
                .min(Comparator.naturalOrder())
                .orElse(createdAt);
    }

    public LocalDate dateOf(Instant moment) {
        return LocalDate.ofInstant(moment, zone);
    }
}

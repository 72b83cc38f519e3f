package dev.bookonce.ledger.snapshot;

import dev.bookonce.contract.feed.Buyer;
import dev.bookonce.contract.feed.Details;
import dev.bookonce.contract.feed.Seller;
import dev.bookonce.contract.feed.Supply;
import dev.bookonce.contract.settings.Platform;
import dev.bookonce.ledger.money.Money;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A whole order, every page of it, from one read.
 *
 * @param zone the shop's time zone, in which documents are dated
 * @param statedAsPaid whether the platform calls the order paid, which its transactions need not show
 * @param currentTotal what the order's sales must add up to
 * @param buyer the buyer as stated on the order itself
 * @param hidden the parts that the platform withheld, wholly or partly; in those, null or empty means "not known"
 */
@RecordBuilder
public record OrderSnapshot(
        Platform platform,
        String id,
        String name,
        boolean test,
        Instant createdAt,
        Instant updatedAt,
        @Nullable Instant cancelledAt,

        ZoneId zone,
        String currency,
        String shopCurrency,
        Paid statedAsPaid,

        Money currentTotal,
        Buyer buyer,
        Details details,
        Circumstances circumstances,
        List<Agreement> agreements,
        List<LineItem> lines,
        List<Transaction> transactions,
        List<Fulfillment> fulfillments,
        List<Refund> refunds,
        List<Return> returns,
        List<Dispute> disputes,
        Set<Hidden> hidden,
        Markings markings)
        implements ShownOrder, OrderSnapshotBuilder.With {

    public enum Paid {
        IN_FULL,
        /** Some or all of the money has been paid back since. */
        AND_REFUNDED,
        NOT_IN_FULL
    }

    /** How long an import takes to file one order, and more than a checkout takes to create one. */
    public static final Duration IMPORTING = Duration.ofMinutes(1);

    /** How long an import may take to add the payments and shipments, in calls of their own. */
    private static final Duration COMPLETING = Duration.ofMinutes(15);

    /** The buyer that the order's first document is made out to. */
    public Buyer invoicedTo() {
        return circumstances.purchaser().completing(buyer);
    }

    /** Empty where the platform hides the shipping address, since any other place would be a guess. */
    public Optional<Supply> placeOfSupply() {
        if (circumstances.shippedTo() == null && hidden.contains(Hidden.SHIPPING_ADDRESS)) {
            return Optional.empty();
        }
        return Optional.ofNullable(circumstances.place()).or(this::sellersPlace);
    }

    private Optional<Supply> sellersPlace() {
        Seller seller = circumstances.seller();
        return Optional.ofNullable(seller.country()).map(country -> new Supply(country, seller.province()));
    }

    /** The place of its billing address, whatever a hand edit has made of the buyer. */
    public Optional<Supply> billedIn() {
        return Optional.ofNullable(buyer.country()).map(country -> new Supply(country, buyer.province()));
    }

    /** The place whose tax the shop says that it charges. */
    public Optional<Supply> taxedFor() {
        return switch (circumstances.taxedBy()) {
            case PLACE_OF_SUPPLY -> placeOfSupply();
            case BILLING_ADDRESS -> billedIn().or(this::placeOfSupply);
            case SELLERS_ADDRESS -> sellersPlace();
        };
    }

    /** The place by which an edit can have it taxed anew. A shop that keeps a ledger does that only for another shipping address. */
    public @Nullable Supply retaxedBy() {
        return platform.overwritesOrders() ? placeOfSupply().orElse(null) : circumstances.shippedTo();
    }

    /** From then on nothing is left to ship. */
    public Optional<Instant> shippingEndedAt() {
        return Stream.of(cancelledAt, markings.closedAt())
                .filter(Objects::nonNull)
                .min(Comparator.naturalOrder());
    }

    @Override
    public boolean reservesStock() {
        return cancelledAt == null && lines.stream().anyMatch(line -> line.isStocked() && line.unfulfilled() > 0);
    }

    @Override
    public OrderSnapshot soldBy(Seller stated) {
        return withCircumstances(circumstances.withSeller(stated.over(circumstances.seller())));
    }

    /** The same order, with every event that was imported along with it moved to the date of the sale. */
    public OrderSnapshot backdated() {
        UnaryOperator<Instant> time = backdating(IMPORTING);
        UnaryOperator<Instant> following = backdating(COMPLETING);
        return withCancelledAt(cancelledAt == null ? null : time.apply(cancelledAt))
                .withAgreements(
                        agreements.stream().map(one -> one.retimed(time)).toList())
                .withTransactions(transactions.stream()
                        .map(one -> one.retimed(one.kind() == Transaction.Kind.PAYMENT ? following : time))
                        .toList())
                .withFulfillments(
                        fulfillments.stream().map(one -> one.retimed(following)).toList())
                .withRefunds(refunds.stream().map(one -> one.retimed(time)).toList());
    }

    /** A store's till says of all its goods that they need no shipping, so nothing sold over the counter counts as a service. */
    public boolean isService(LineItem line) {
        return !line.needsShipping() && !line.giftCard() && !circumstances.overTheCounter();
    }

    public boolean showsWholeBuyer() {
        return !hidden.contains(Hidden.BILLING_ADDRESS) && !hidden.contains(Hidden.TAX_ID);
    }

    /** The order's details, with each hidden one taken from {@code known}. */
    public Details detailsOr(Details known) {
        Details forEmail = hidden.contains(Hidden.EMAIL) ? known : details;
        Details forAddress = hidden.contains(Hidden.SHIPPING_ADDRESS) ? known : details;
        return new Details(details.note(), details.reference(), forEmail.email(), forAddress.shippingAddress());
    }

    public List<Sale> sales() {
        return agreements.stream()
                .flatMap(agreement -> agreement.sales().stream())
                .toList();
    }

    /** The sales of each agreement, oldest first, starting with the placement. */
    public Stream<List<Sale>> salesByAgreement() {
        return agreements.stream().sorted(Comparator.comparing(Agreement::at)).map(Agreement::sales);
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

    /** When the sale was made, which for an imported order is before the platform heard of it. */
    public Instant placedAt() {
        return agreements.stream()
                .map(Agreement::at)
                .min(Comparator.naturalOrder())
                .orElse(createdAt);
    }

    private UnaryOperator<Instant> backdating(Duration sinceCreation) {
        return at ->
                Duration.between(createdAt, at).abs().compareTo(sinceCreation) < 0 ? circumstances.processedAt() : at;
    }
}

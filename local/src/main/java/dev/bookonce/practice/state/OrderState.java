package dev.bookonce.practice.state;

import static java.math.BigDecimal.ZERO;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One version of an order. Its lists only grow, so a position names the same thing in every later version. */
public record OrderState(
        Origin origin,
        Contact contact,
        Standing standing,
        List<Line> lines,
        List<Agreement> agreements,
        List<Transaction> transactions,
        List<Fulfillment> fulfillments,
        List<Refund> refunds,
        List<Return> returns,
        List<Dispute> disputes) {

    public enum Source {
        CHECKOUT,
        TEST,
        IMPORTED_AS_PAID
    }

    /**
     * What never changes.
     *
     * @param paidElsewhere what an imported order brought in before Shopify knew of it
     */
    public record Origin(
            String id,
            String name,
            Instant createdAt,
            Source source,
            Pricing pricing,
            BigDecimal paidElsewhere,
            Checkout checkout) {
        private static final Pattern ID = Pattern.compile("[1-9][0-9]{0,19}");

        public Origin {
            if (!ID.matcher(id).matches() || new BigInteger(id).bitLength() > Long.SIZE) {
                throw new IllegalArgumentException("An order's \"id\" must be a whole number from 1 to 2^64-1.");
            }
        }
    }

    /**
     * Where the order stands.
     *
     * @param rate today's exchange rate
     * @param statedTotal a total to report in place of the sum of the lines
     */
    public record Standing(
            Instant updatedAt,
            @Nullable Instant cancelledAt,
            BigDecimal rate,
            @Nullable BigDecimal statedTotal,
            Set<Trigger> due) {}

    public static OrderState empty(Origin origin) {
        var standing =
                new Standing(origin.createdAt(), null, origin.pricing().firstRate(), null, Set.of(Trigger.CREATED));
        return new OrderState(
                origin,
                Contact.NOBODY,
                standing,
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of());
    }

    public String id() {
        return origin.id();
    }

    public Pricing pricing() {
        return origin.pricing();
    }

    public Instant updatedAt() {
        return standing.updatedAt();
    }

    public boolean isCancelled() {
        return standing.cancelledAt() != null;
    }

    public Account account() {
        return new Account(this);
    }

    /** Shopify's {@code currentTotalPriceSet}, which adjustments leave alone. */
    public BigDecimal currentTotal() {
        BigDecimal stated = standing.statedTotal();
        return stated != null ? stated : sum(line -> line.remaining().total());
    }

    public BigDecimal sum(Function<Line, BigDecimal> amount) {
        return lines.stream().map(amount).reduce(pricing().round(ZERO), BigDecimal::add);
    }

    /** How far its remaining units are below the catalogue's prices. */
    public BigDecimal discounts() {
        return sum(line -> pricing()
                .round(line.product()
                        .unitPrice()
                        .multiply(BigDecimal.valueOf(line.counts().current())))
                .subtract(pricing().price(line.remaining()))
                .max(ZERO));
    }

    /** The lines that have to be shipped. */
    public Stream<Line> goods() {
        return lines.stream().filter(line -> line.product().needsShipping());
    }

    public List<Line> lineItems() {
        return lines.stream().filter(line -> line.product().isLineItem()).toList();
    }

    public List<Transaction> transactionsOf(Refund refund) {
        return refund.transactions().stream().map(transactions::get).toList();
    }

    /** The company that bought, or else the customer. Empty for a guest. */
    public Optional<Customer> buyer() {
        return Optional.ofNullable(origin.checkout().company())
                .or(() -> Optional.ofNullable(origin.checkout().customer()));
    }

    public Optional<String> buyersTaxId() {
        return Optional.ofNullable(contact.taxId()).or(() -> buyer().map(Customer::taxId));
    }

    public Optional<Refund> lastPaidRefund() {
        return refunds.stream()
                .filter(refund ->
                        transactionsOf(refund).stream().anyMatch(each -> each.isRefund(Transaction.Status.SUCCESS)))
                .reduce((first, second) -> second);
    }
}

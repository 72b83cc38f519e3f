package dev.bookonce.audit;

import static dev.bookonce.support.Amounts.sum;
import static java.util.stream.Collectors.toSet;

import dev.bookonce.contract.api.Finding.Kind;
import dev.bookonce.contract.feed.LineKind;
import dev.bookonce.ledger.booked.Policy;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.ledger.snapshot.LineItem;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.ledger.snapshot.Sale;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Compares an order's sums in the feed with the platform's, by plain arithmetic that shares nothing with the bookkeeper.
 *
 * @param past what is known of the order apart from how it stands now
 */
record Comparison(OrderSnapshot order, FeedSums feed, Policy policy, Past past) {
    /** An order that has fallen due stays due, though a refund, an edit or a cancellation hides that from its present state. */
    enum Past {
        NOT_KNOWN_AS_DUE,
        FELL_DUE,
        /** The last audit found its total at fault. */
        AT_FAULT
    }

    Map<Kind, String> differences() {
        var differences = new LinkedHashMap<Kind, String>();
        payments().ifPresent(cause -> differences.put(Kind.PAYMENTS_DIFFER, cause));
        // Part of an older order lies in the opening position, which the feed does not have.
        if (!order.placedAt().isBefore(policy.bookFrom())) {
            total().ifPresent(cause -> differences.put(Kind.TOTAL_DIFFERS, cause));
            stock().ifPresent(cause -> differences.put(Kind.STOCK_DIFFERS, cause));
        }
        return differences;
    }

    /** Only a document of format 1 has an untaxed adjustment. */
    boolean hasUntaxedAdjustment() {
        return feed.hasUntaxedAdjustment()
                && order.sales().stream().anyMatch(sale -> sale.tax().signum() != 0);
    }

    private Optional<String> total() {
        BigDecimal ledger = sum(order.sales().stream().map(sale -> sale.total().amount()));
        if (!feed.isInvoiced()) {
            boolean worthInvoicing =
                    ledger.signum() > 0 && order.currentTotal().amount().signum() > 0;
            return past == Past.AT_FAULT || (worthInvoicing && (past == Past.FELL_DUE || isPlainlyDue()))
                    ? Optional.of("It is due and has no invoice. " + order.platform() + "'s sales come to "
                            + named(ledger) + ".")
                    : Optional.empty();
        }
        // An adjustment that only pays out an earlier credit is in the platform's sales and on no document. So the
        // documents can exceed the sales, but by no more than such adjustments, and never exceed what was sold or paid.
        BigDecimal payouts = sum(order.sales().stream()
                        .filter(Sale::isAdjustment)
                        .map(sale -> sale.total().amount())
                        .filter(total -> total.signum() < 0))
                .negate()
                .subtract(feed.creditedAdjustments());
        BigDecimal above = feed.documents().subtract(ledger);
        boolean explained = above.signum() > 0
                && above.compareTo(payouts) <= 0
                && feed.documents()
                                .compareTo(received(Instant.MIN)
                                        .max(order.currentTotal().amount()))
                        <= 0;
        return above.signum() == 0 || explained
                ? Optional.empty()
                : Optional.of("Its documents come to " + named(feed.documents()) + ", and " + order.platform()
                        + "'s sales to " + named(ledger) + ".");
    }

    private boolean isPlainlyDue() {
        return switch (policy.invoiceOn()) {
            case CREATED -> true;
            case PAID -> isPlainlyPaid();
            case FULFILLED -> isPlainlyShipped();
            case PAID_OR_FULFILLED -> isPlainlyPaid() || isPlainlyShipped();
        };
    }

    private boolean isPlainlyPaid() {
        return order.cancelledAt() == null && order.statedAsPaid() == OrderSnapshot.Paid.IN_FULL;
    }

    private boolean isPlainlyShipped() {
        return order.cancelledAt() == null
                && order.fulfillments().stream().anyMatch(shipment -> shipment.cancelledAt() == null)
                && order.lines().stream().anyMatch(LineItem::needsShipping)
                && order.lines().stream().allMatch(line -> line.unfulfilled() == 0 || !line.needsShipping());
    }

    private Optional<String> payments() {
        BigDecimal received = received(policy.bookFrom());
        return received.compareTo(feed.payments()) == 0
                ? Optional.empty()
                : Optional.of("Its payments less refunds come to " + named(feed.payments()) + ", and "
                        + order.platform() + "'s to " + named(received) + ".");
    }

    private BigDecimal received(Instant since) {
        return sum(order.transactions().stream()
                .filter(transaction ->
                        transaction.succeeded() && !transaction.at().isBefore(since))
                .map(transaction -> switch (transaction.kind()) {
                    case PAYMENT -> transaction.amount().amount();
                    case REFUND -> transaction.amount().amount().negate();
                    case OTHER -> BigDecimal.ZERO;
                }));
    }

    private Optional<String> stock() {
        var onHand = new HashMap<String, Integer>();
        order.fulfillments().stream()
                .filter(fulfillment -> fulfillment.cancelledAt() == null)
                .flatMap(fulfillment -> fulfillment.units().stream())
                .forEach(units -> onHand.merge(units.lineId(), -units.quantity(), Integer::sum));
        Stream.concat(
                        order.returns().stream().flatMap(returned -> returned.restocked().stream()),
                        order.refunds().stream()
                                .filter(refund -> refund.returnId() == null)
                                .flatMap(refund -> refund.restocked().stream()))
                .forEach(units -> onHand.merge(units.lineId(), units.quantity(), Integer::sum));
        Set<String> tips = order.sales().stream()
                .map(Sale::item)
                .filter(item -> item.kind() == LineKind.TIP)
                .map(Sale.Item::id)
                .collect(toSet());
        for (LineItem line : order.lines()) {
            String shown =
                    position(order.cancelledAt() == null ? line.unfulfilled() : 0, onHand.getOrDefault(line.id(), 0));
            String booked = position(feed.reserved(line.id()), feed.onHand(line.id()));
            String article = line.sku() == null ? line.variantId() : line.sku();
            if (article != null && !line.giftCard() && !tips.contains(line.id()) && !booked.equals(shown)) {
                return Optional.of(
                        article + " is booked as " + booked + ", and " + order.platform() + " has " + shown + ".");
            }
        }
        return Optional.empty();
    }

    private static String position(int reserved, int onHand) {
        return reserved + " reserved and " + onHand + " on hand";
    }

    private String named(BigDecimal amount) {
        return new Money(amount, order.currency()).namedIn(order.currency());
    }
}

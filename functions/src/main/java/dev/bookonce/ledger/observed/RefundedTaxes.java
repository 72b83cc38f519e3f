package dev.bookonce.ledger.observed;

import static java.util.Objects.requireNonNullElse;

import dev.bookonce.ledger.booked.ObservedEvent;
import dev.bookonce.ledger.booked.ObservedEvent.Entry;
import dev.bookonce.ledger.snapshot.StatedLine;
import dev.bookonce.support.Amounts;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Has each refund of a line bear that line's taxes. The shop takes a refund's tax as it is typed, which may be none, and leaves it at
 * the old rate when it taxes the order anew. No total changes.
 */
final class RefundedTaxes {
    /** By so many cents a refund may miss its share of a tax, since the line and each refund are rounded by themselves. */
    private static final BigDecimal ROUNDING = BigDecimal.valueOf(5);

    private final ExactLines exact;
    private final BigDecimal slack;
    private final Map<String, Entry> sold = new HashMap<>();

    /** By line, and then by the refund's id. */
    private final Map<String, Map<String, Entry>> refunded = new HashMap<>();

    /** By line, all that has been moved between its net and its taxes. */
    private final Map<String, Entry> moved = new HashMap<>();

    RefundedTaxes(ExactLines exact) {
        this.exact = exact;
        slack = exact.rounded(BigDecimal.ZERO).ulp().multiply(ROUNDING);
    }

    /** What to add to the event's entry, which comes to nothing in total. Call it for each entry of the history in turn. */
    Entry correctionOf(ObservedEvent event, Entry entry) {
        String line = entry.line();
        if (line == null) {
            return Entry.ofAdjustment(BigDecimal.ZERO);
        }
        Map<String, Entry> refunds = refunded.computeIfAbsent(line, any -> new LinkedHashMap<>());
        switch (event.kind()) {
            case REFUND -> refunds.put(event.itsRefund().id(), entry);
            case UNDOING -> refunds.remove(event.itsRefund().id());
            case VOID -> {
                refunds.clear();
                sold.remove(line);
            }
            default -> sold.merge(line, entry, Entry::plus);
        }
        Entry nothing = Entry.ofUnits(line, 0);
        Entry standing = sold.getOrDefault(line, nothing);
        Entry all = nothing;
        for (Entry refund : refunds.values()) {
            Entry taxed = taxedAs(standing, refund, all.isNothing());
            standing = standing.plus(taxed);
            all = all.plus(taxed).plus(refund.negated());
        }
        Entry before = requireNonNullElse(moved.put(line, all), nothing);
        return all.plus(before.negated());
    }

    /** @param lenient whether a refund that is out by no more than rounding stays as it is */
    private Entry taxedAs(Entry standing, Entry refund, boolean lenient) {
        if (standing.net().signum() <= 0 || standing.tax().signum() < 0 || isOnlyTax(refund, standing)) {
            return refund;
        }
        BigDecimal part = refund.total().divide(standing.total(), MathContext.DECIMAL64);
        List<StatedLine.Tax> taxes = standing.taxes().stream()
                .map(tax -> tax.of(exact.rounded(tax.amount().multiply(part))))
                .toList();
        BigDecimal net = refund.total().subtract(Amounts.sum(taxes.stream().map(StatedLine.Tax::amount)));
        var taxed = new Entry(refund.line(), refund.quantity(), net, refund.discount(), taxes);
        BigDecimal allowed = slack.multiply(part.abs().max(BigDecimal.ONE));
        boolean nearEnough = lenient
                && taxed.plus(refund.negated()).taxes().stream()
                        .allMatch(tax -> tax.amount().abs().compareTo(allowed) <= 0);
        return nearEnough ? refund : taxed;
    }

    /** A tax that was charged in error can be refunded by itself. */
    private boolean isOnlyTax(Entry refund, Entry standing) {
        return refund.net().signum() == 0
                && standing.plus(refund).taxes().stream()
                        .allMatch(tax -> tax.amount().add(slack).signum() >= 0);
    }
}

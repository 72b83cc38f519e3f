package dev.bookonce.ledger.observed;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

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
import java.util.Set;

/**
 * Has each refund of a line bear that line's taxes. The shop takes a refund's tax as it is typed, which may be none, and leaves it at
 * the old rate when it taxes the order anew. No total changes.
 */
final class RefundedTaxes {
    /** The last refund of a line may take this many cents too much, since each is rounded by itself. */
    private static final BigDecimal ROUNDING = BigDecimal.valueOf(5);

    private final ExactLines exact;
    private final Map<String, Entry> sold = new HashMap<>();

    /** By line, and then by the refund's id. */
    private final Map<String, Map<String, Entry>> refunded = new HashMap<>();

    /** By line, all that has been moved between its net and its taxes. */
    private final Map<String, Entry> moved = new HashMap<>();

    RefundedTaxes(ExactLines exact) {
        this.exact = exact;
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
            Entry taxed = isOutOfStep(refund, standing, all.isNothing()) ? taxedAs(standing, refund) : refund;
            standing = standing.plus(taxed);
            all = all.plus(taxed).plus(refund.negated());
        }
        Entry before = requireNonNullElse(moved.put(line, all), nothing);
        return all.plus(before.negated());
    }

    /** Whether the refund takes no tax off a line that bears some, or more of a tax than the line bears. */
    private boolean isOutOfStep(Entry refund, Entry standing, boolean allowsForRounding) {
        if (standing.net().signum() <= 0 || standing.tax().signum() < 0) {
            return false;
        }
        Entry left = standing.plus(refund);
        BigDecimal least = allowsForRounding
                ? exact.rounded(BigDecimal.ZERO).ulp().multiply(ROUNDING).negate()
                : BigDecimal.ZERO;
        Set<String> borne = standing.taxes().stream()
                .filter(tax -> tax.amount().signum() != 0)
                .map(StatedLine.Tax::key)
                .collect(toSet());
        return refund.tax().signum() == 0
                || left.taxes().stream()
                        .anyMatch(tax -> borne.contains(tax.key())
                                ? left.net().signum() >= 0 && tax.amount().compareTo(least) < 0
                                : tax.amount().signum() < 0);
    }

    private Entry taxedAs(Entry standing, Entry refund) {
        BigDecimal part = refund.total().divide(standing.total(), MathContext.DECIMAL64);
        List<StatedLine.Tax> taxes = standing.taxes().stream()
                .map(tax -> tax.of(exact.rounded(tax.amount().multiply(part))))
                .toList();
        BigDecimal net = refund.total().subtract(Amounts.sum(taxes.stream().map(StatedLine.Tax::amount)));
        return new Entry(refund.line(), refund.quantity(), net, refund.discount(), taxes);
    }
}

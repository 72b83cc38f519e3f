package dev.bookonce.ledger.history;

import static java.util.stream.Collectors.toMap;

import dev.bookonce.ledger.snapshot.Agreement;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.ledger.snapshot.Refund;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns the platform's agreements into changes, oldest first, so that all the sales of one refund are together. */
public final class Changes {
    /** How far apart the platform may stamp the parts of a single action. */
    public static final Duration ONE_ACTION = Duration.ofSeconds(5);

    private final List<Refund> refunds;
    private final Map<String, Refund> refundsById;
    private final Map<String, Integer> placeOfRefund = new HashMap<>();
    private final List<Change> changes = new ArrayList<>();

    private Changes(List<Refund> refunds) {
        this.refunds = refunds;
        refundsById = refunds.stream().collect(toMap(Refund::id, refund -> refund, (one, same) -> one));
    }

    static List<Change> of(OrderSnapshot order) {
        var history = new Changes(order.refunds());
        order.agreements().stream().sorted(Comparator.comparing(Agreement::at)).forEach(history::add);
        history.addRefundsWithoutSales();
        return history.changes.stream().sorted(Comparator.comparing(Change::at)).toList();
    }

    private void add(Agreement agreement) {
        Refund refund = agreement.refundId() != null ? refundsById.get(agreement.refundId()) : madeWith(agreement);
        var change = new Change(agreement.at(), agreement.sales(), refund, agreement.returnId());
        Integer place = refund == null ? null : placeOfRefund.putIfAbsent(refund.id(), changes.size());
        if (refund == null || place == null) {
            changes.add(change);
        } else if (supplements(change, changes.get(place))) {
            changes.add(new Change(change.at(), change.sales(), refund.withNothingMoved(), change.returnId()));
        } else {
            changes.set(place, changes.get(place).plus(change.sales()));
        }
    }

    /** Lines added to a refund afterwards have a date of their own. Adjustments are netted, whenever they come. */
    private static boolean supplements(Change later, Change first) {
        return first.isCompleted()
                && !later.isOnlyAdjustments()
                && later.at().isAfter(first.at().plus(ONE_ACTION));
    }

    /** The refund made together with a return. A later refund only pays out the credit, whose credit note may already be issued. */
    private @Nullable Refund madeWith(Agreement agreement) {
        if (agreement.returnId() == null) {
            return null;
        }
        Function<Refund, Duration> apart =
                refund -> Duration.between(agreement.at(), refund.at()).abs();
        return refunds.stream()
                .filter(refund -> agreement.returnId().equals(refund.returnId()))
                .filter(refund -> apart.apply(refund).compareTo(ONE_ACTION) <= 0)
                .min(Comparator.comparing(apart).thenComparing(refund -> placeOfRefund.containsKey(refund.id())))
                .orElse(null);
    }

    /** A refund without sales still pays money out, and can be pending or fail. Within one second, refunds keep the platform's order. */
    private void addRefundsWithoutSales() {
        int next = changes.size();
        for (int i = refunds.size() - 1; i >= 0; i--) {
            Refund refund = refunds.get(i);
            Integer place = placeOfRefund.get(refund.id());
            if (place == null) {
                changes.add(next, new Change(refund.at(), List.of(), refund, null));
            } else {
                next = Math.min(next, place);
            }
        }
    }
}

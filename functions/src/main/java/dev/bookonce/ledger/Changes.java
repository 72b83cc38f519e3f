package dev.bookonce.ledger;

import static java.util.stream.Collectors.toMap;

import dev.bookonce.ledger.snapshot.Agreement;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.ledger.snapshot.Refund;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns Shopify's agreements into changes, oldest first, so that all the sales of one refund are together. */
final class Changes {
    /** How far apart Shopify may stamp the parts of a single action. */
    static final Duration ONE_ACTION = Duration.ofSeconds(5);

    private Changes() {}

    static List<Change> of(OrderSnapshot order) {
        Map<String, Refund> refunds =
                order.refunds().stream().collect(toMap(Refund::id, refund -> refund, (one, same) -> one));
        var changes = new LinkedHashMap<String, Change>();
        for (Agreement agreement : order.agreements()) {
            Refund refund =
                    agreement.refundId() != null ? refunds.get(agreement.refundId()) : madeWith(agreement, order);
            var change = new Change(agreement.at(), agreement.sales(), refund, agreement.returnId() != null);
            changes.merge(refund == null ? "agreement " + agreement.id() : refund.id(), change, Change::plus);
        }
        // A refund with no sales still pays money out, and can still be pending or fail.
        order.refunds()
                .forEach(refund -> changes.putIfAbsent(refund.id(), new Change(refund.at(), List.of(), refund, false)));

        var history = new ArrayList<Change>();
        changes.values().stream().sorted(Comparator.comparing(Change::at)).forEach(change -> append(change, history));
        return history;
    }

    /** A refund made after its return only pays the credit out: the credit note may be issued by then, and cannot cite it. */
    private static @Nullable Refund madeWith(Agreement agreement, OrderSnapshot order) {
        if (agreement.returnId() == null) {
            return null;
        }
        return order.refunds().stream()
                .filter(refund -> agreement.returnId().equals(refund.returnId()))
                .filter(refund -> apart(agreement, refund).compareTo(ONE_ACTION) <= 0)
                .min(Comparator.comparing(refund -> apart(agreement, refund)))
                .orElse(null);
    }

    private static Duration apart(Agreement agreement, Refund refund) {
        return Duration.between(agreement.at(), refund.at()).abs();
    }

    private static void append(Change change, List<Change> history) {
        for (int i = 0; change.isOnlyAdjustments() && i < history.size(); i++) {
            Change earlier = history.get(i);
            if (Refunds.isOffsetBy(earlier, change)) {
                history.set(i, earlier.plus(change));
                return;
            }
            if (Refunds.isMadeGoodBy(earlier, change)) {
                history.remove(i);
                history.add(retry(earlier, change));
                return;
            }
        }
        history.add(change);
    }

    /** The second attempt credits the goods of the first, once. */
    private static Change retry(Change failed, Change again) {
        boolean stillCredited = failed.total().signum() < 0;
        return (stillCredited ? again.with(List.of()) : again).plus(failed);
    }
}

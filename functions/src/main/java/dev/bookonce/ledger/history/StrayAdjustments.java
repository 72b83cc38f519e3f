package dev.bookonce.ledger.history;

import dev.bookonce.ledger.money.Money;
import dev.bookonce.ledger.snapshot.Sale;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * The platform may file a refund's adjustments elsewhere: in an agreement of their own, or in the agreement of the return that the
 * refund pays for. A stray adjustment that has the amount of a refund's transaction is moved to that refund.
 */
public final class StrayAdjustments {
    private final List<Change> asFiled;
    private final List<Change> changes;

    private StrayAdjustments(List<Change> asFiled) {
        this.asFiled = asFiled;
        changes = new ArrayList<>(asFiled);
    }

    static List<Change> returned(List<Change> asFiled) {
        var strays = new StrayAdjustments(asFiled);
        // An offset is recognised by the cancelling adjustment that it offsets, so the cancelling ones move first.
        strays.moveAll(sale -> sale.total().signum() > 0);
        strays.moveAll(sale -> sale.total().signum() < 0);
        return strays.changes;
    }

    private void moveAll(Predicate<Sale> which) {
        for (int from = 0; from < asFiled.size(); from++) {
            Change source = asFiled.get(from);
            if (source.returnId() != null || isOrphan(source)) {
                for (Sale stray : source.adjustments().stream().filter(which).toList()) {
                    move(stray, from);
                }
            }
        }
    }

    private void move(Sale stray, int from) {
        IntStream owners = IntStream.range(0, changes.size()).filter(to -> owns(to, stray, asFiled.get(from)));
        // A cancelling adjustment belongs to the newest refund. An offset belongs to the oldest, which completes first.
        (stray.total().signum() > 0 ? owners.max() : owners.min()).ifPresent(to -> {
            changes.set(from, changes.get(from).without(stray::equals));
            changes.set(to, changes.get(to).plus(List.of(stray)));
        });
    }

    private boolean owns(int place, Sale stray, Change source) {
        Change refund = changes.get(place);
        Money amount = stray.total().abs();
        if (!attempted(refund, amount) || attempted(source, amount)) {
            return false;
        }
        boolean ofItsReturn = source.returnId() != null && source.returnId().equals(refund.returnId());
        if (ofItsReturn && asFiled.get(place).sales().isEmpty()) {
            return true;
        }
        boolean inReach = isOrphan(source)
                ? !refund.at().isAfter(source.at().plus(Changes.ONE_ACTION))
                : ofItsReturn && source.attempts().isEmpty();
        return inReach
                && (stray.total().signum() > 0
                        ? PendingAdjustment.couldCancel(refund, amount)
                        : PendingAdjustment.awaitsOffset(refund, amount));
    }

    private static boolean isOrphan(Change change) {
        return change.attempts().isEmpty() && change.isOnlyAdjustments();
    }

    private static boolean attempted(Change change, Money amount) {
        return change.attempts().stream().anyMatch(attempt -> Money.same(attempt.amount(), amount));
    }
}

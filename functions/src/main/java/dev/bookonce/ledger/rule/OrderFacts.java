package dev.bookonce.ledger.rule;

import dev.bookonce.contract.api.HoldAction;
import dev.bookonce.ledger.booked.BookedSoFar;
import dev.bookonce.ledger.booked.Hold;
import dev.bookonce.ledger.booked.Policy;
import dev.bookonce.ledger.history.Change;
import dev.bookonce.ledger.history.ChangeHistory;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/**
 * All that a rule may read.
 *
 * @param policy the one that counts for this order, which may have an older cut-over than the shop's
 */
public record OrderFacts(OrderSnapshot order, BookedSoFar booked, Policy policy, ChangeHistory history, Instant now) {

    public List<Change> changes() {
        return history.changes();
    }

    public boolean isOpening(Instant moment) {
        return policy.isOpening(moment);
    }

    public boolean hasLasted(Instant since, Duration patience) {
        return !now.isBefore(since.plus(patience));
    }

    /** The hold, or else what a person has decided of it. */
    public Clearance unlessSettled(Hold hold) {
        return booked.decisionOn(hold.key())
                .map(action -> action == HoldAction.BOOK ? Clearance.BOOK : Clearance.LEAVE_OUT)
                .orElseGet(() -> Clearance.notYet(Ruling.hold(hold)));
    }

    public String named(Money amount) {
        return amount.namedIn(order.currency());
    }
}

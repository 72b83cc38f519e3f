package dev.bookonce.ledger.rule;

import dev.bookonce.contract.api.HoldAction;
import dev.bookonce.contract.settings.Platform;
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
 * All that a rule may read. A rule never runs another rule: the results of earlier rules are in {@code found}.
 *
 * @param policy the policy for this order, which may have an older cut-over than the shop's
 * @param found what the rules before this one have made of the order
 */
public record OrderFacts(
        OrderSnapshot order, BookedSoFar booked, Policy policy, ChangeHistory history, Instant now, Ruling found) {
    /** The platform may list an order's sales later than the rest of the order. After this long, a gap is an error and not a delay. */
    public static final Duration LEDGER_LAG = Duration.ofHours(1);

    /** The facts for the next rule, with this ruling added. */
    public OrderFacts after(Ruling ruling) {
        return new OrderFacts(order, booked, policy, history, now, Ruling.all(List.of(found, ruling)));
    }

    public Platform platform() {
        return order.platform();
    }

    public List<Change> changes() {
        return history.changes();
    }

    public boolean isOpening(Instant moment) {
        return policy.isOpening(moment);
    }

    public boolean hasLasted(Instant since, Duration patience) {
        return !now.isBefore(since.plus(patience));
    }

    /** Raises the hold, unless a person has settled it, in which case their decision applies. */
    public Clearance unlessSettled(Hold hold) {
        return booked.decisionOn(hold.key())
                .map(action -> action == HoldAction.BOOK ? Clearance.BOOK : Clearance.LEAVE_OUT)
                .orElseGet(() -> Clearance.notYet(Ruling.NONE.withHolds(List.of(hold))));
    }

    public String named(Money amount) {
        return amount.namedIn(order.currency());
    }
}

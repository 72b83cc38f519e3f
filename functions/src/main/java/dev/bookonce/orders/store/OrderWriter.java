package dev.bookonce.orders.store;

import dev.bookonce.contract.json.InvalidInput;
import dev.bookonce.feed.FeedHead;
import dev.bookonce.feed.Feeds;
import dev.bookonce.shops.ListedShop;
import dev.bookonce.support.Backoff;
import dev.bookonce.support.Waiter;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The one way to change an order, for a webhook, a job or a person: read its row, decide, and commit on the condition that
 * the row is still as it was read. Whoever loses that race starts again from the top.
 */
public record OrderWriter(OrderRepository orders, Feeds feeds, Waiter waiter) {
    private static final int MOST_RACES = 8;

    /**
     * @param update null if the order needs no change
     * @param ifTooLarge what to commit in its place if a row would be larger than the table takes
     */
    public record Proposal(OpenOrder open, @Nullable OrderUpdate update, UnaryOperator<OrderUpdate> ifTooLarge) {
        /** The same, to be numbered on from that head. */
        public Proposal on(FeedHead head) {
            return new Proposal(open.withHead(head), update, ifTooLarge);
        }
    }

    /**
     * @param open as it was read, but with the feed's head as the commit left it
     * @param update null if the order needed no change
     */
    public record Committed(OpenOrder open, @Nullable OrderUpdate update, OrderRow order, int entries) {}

    /** Empty if another worker changed the order first. */
    public Optional<Committed> tryOnce(Proposal proposal) {
        OrderUpdate update = proposal.update();
        if (update == null) {
            return Optional.of(
                    new Committed(proposal.open(), null, proposal.open().order(), 0));
        }
        var commit = new OrderCommit(feeds, proposal.open());
        OrderCommit.Result result = commit.write(update);
        if (result instanceof OrderCommit.TooLarge) {
            result = commit.write(proposal.ifTooLarge().apply(update));
        }
        return result instanceof OrderCommit.Written written ? Optional.of(written.committed()) : Optional.empty();
    }

    /** Like {@link #tryOnce}, for many orders of one shop, which share transactions. */
    public SharedCommit tryTogether(String shop, FeedHead head, SharedCommit.Listener listener) {
        return new SharedCommit(this, shop, head, listener);
    }

    /** @param afresh reads the order again, and decides again */
    public Committed commit(Proposal first, Supplier<Proposal> afresh) {
        return tryOnce(first)
                .or(() -> waiter.retry(MOST_RACES - 1, Backoff.AFTER_RACE, () -> tryOnce(afresh.get())))
                .orElseThrow(() -> new IllegalStateException("Order "
                        + first.open().order().id() + " was changed by others " + MOST_RACES + " times running"));
    }

    /**
     * For a change that needs no read of the shop. Returns the order as it then is.
     *
     * @param decide returns nothing if the order needs no change
     */
    public OrderRow amend(ListedShop shop, String orderId, Function<OrderRow, Optional<OrderUpdate>> decide) {
        Supplier<Proposal> propose = () -> {
            OpenOrder open = orders.open(shop, orderId, List.of());
            return new Proposal(open, decide.apply(open.order()).orElse(null), tooLarge -> {
                throw new InvalidInput("The order", "is too large to take this change");
            });
        };
        return commit(propose.get(), propose).order();
    }
}

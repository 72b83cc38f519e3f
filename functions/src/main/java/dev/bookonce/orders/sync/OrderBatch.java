package dev.bookonce.orders.sync;

import static java.util.Objects.requireNonNull;

import dev.bookonce.feed.FeedHead;
import dev.bookonce.orders.store.OpenOrder;
import dev.bookonce.orders.store.OrderWriter.Proposal;
import dev.bookonce.storefront.Urgency;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;

/**
 * What the orders of one invocation share: a deadline, and the newest head of each feed that any of them has seen. Heads
 * are not kept between invocations, since a restored table would use the same versions again.
 */
public final class OrderBatch {
    /** From this many orders in a batch on, the queue has a backlog. */
    private static final int CROWD = 3;

    private final Instant deadline;
    private final int orders;
    private final Map<String, FeedHead> heads = new HashMap<>();

    public OrderBatch(Instant deadline, int orders) {
        this.deadline = deadline;
        this.orders = orders;
    }

    Urgency urgencyOf(OrderMessages messages) {
        if (orders >= CROWD) {
            return Urgency.HURRIED_WORKER;
        }
        return messages.rechecks().isEmpty() ? Urgency.WORKER : Urgency.PATIENT_WORKER;
    }

    public Instant deadline() {
        return deadline;
    }

    public void saw(OpenOrder open) {
        heads.merge(open.shop().domain(), open.head(), FeedHead::orNewer);
    }

    /** Numbering on from the newest head saves a clash. The commit is still conditional on the head's version. */
    public Proposal onNewestHead(Proposal proposal) {
        saw(proposal.open());
        return proposal.on(requireNonNull(heads.get(proposal.open().shop().domain())));
    }
}

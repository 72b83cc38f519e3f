package dev.bookonce.orders.store;

import dev.bookonce.feed.FeedHead;
import dev.bookonce.feed.FeedWriter;
import dev.bookonce.feed.SharedBatch;
import dev.bookonce.orders.store.OrderWriter.Committed;
import dev.bookonce.orders.store.OrderWriter.Proposal;
import dev.bookonce.table.Write;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * Commits orders of one shop in the order given, as many to a transaction as fit. Each keeps its own conditions: one that another
 * worker has changed is dropped, and the rest are numbered again without it. One that cannot share is committed alone, in its turn.
 */
public final class SharedCommit {
    /** Hears nothing of an order that another worker changed first. */
    public interface Listener {
        void committed(Committed committed);

        void failed(String orderId, RuntimeException failure);

        /** A transaction of several orders failed, and each is now tried alone. */
        void failedTogether(RuntimeException failure);
    }

    private record Sharer(Proposal proposal, OrderCommit.Part part) {}

    private final OrderWriter orders;
    private final String shop;
    private final Listener listener;
    private final Deque<Proposal> waiting = new ArrayDeque<>();
    private final List<Sharer> sharers = new ArrayList<>();
    private FeedWriter feed;
    private SharedBatch batch;

    SharedCommit(OrderWriter orders, String shop, FeedHead head, Listener listener) {
        this.orders = orders;
        this.shop = shop;
        this.listener = listener;
        feed = orders.feeds().writer(shop, head);
        batch = feed.newSharedBatch();
    }

    /** The order may not be written until {@link #finish}. */
    public void add(Proposal proposal) {
        waiting.add(proposal);
        placeThoseWaiting();
    }

    public void finish() {
        while (!sharers.isEmpty()) {
            write();
            placeThoseWaiting();
        }
    }

    /** The loop is bounded: each write commits or drops an order, or counts a clash, and the feed's writer limits those. */
    private void placeThoseWaiting() {
        while (!waiting.isEmpty()) {
            if (join(waiting.getFirst())) {
                waiting.removeFirst();
            } else if (sharers.isEmpty()) {
                commitAlone(waiting.removeFirst());
            } else {
                write();
            }
        }
    }

    private boolean join(Proposal proposal) {
        Optional<OrderCommit.Part> part;
        try {
            part = Optional.ofNullable(proposal.update())
                    .flatMap(update ->
                            new OrderCommit(orders.feeds(), proposal.open()).inOnePart(update, feed.batchAfter(batch)));
        } catch (RuntimeException e) {
            // It is tried alone next, and a failure that lasts is reported then.
            return false;
        }
        return part.isPresent()
                && batch.add(part.get().batch(), part.get().own())
                && sharers.add(new Sharer(proposal, part.get()));
    }

    private void write() {
        List<Sharer> tried = List.copyOf(sharers);
        sharers.clear();
        FeedWriter.Attempt attempt;
        try {
            attempt = feed.commit(batch);
        } catch (RuntimeException e) {
            recover(tried, e);
            return;
        }
        batch = feed.newSharedBatch();
        if (attempt.result() == FeedWriter.Result.WRITTEN) {
            tried.forEach(sharer -> listener.committed(committed(sharer)));
            return;
        }
        for (int place = tried.size() - 1; place >= 0; place--) {
            Sharer sharer = tried.get(place);
            if (sharer.part().own().stream().map(Write::key).noneMatch(attempt.changed()::contains)) {
                waiting.addFirst(sharer.proposal());
            }
        }
    }

    /** The fault may be one order's. If only the reply was lost, each now fails its own condition, so none is booked twice. */
    private void recover(List<Sharer> tried, RuntimeException failure) {
        startFrom(feed.head());
        if (tried.size() == 1) {
            listener.failed(tried.get(0).part().stored().id(), failure);
        } else {
            listener.failedTogether(failure);
            tried.forEach(sharer -> commitAlone(sharer.proposal()));
        }
    }

    private void commitAlone(Proposal proposal) {
        try {
            orders.tryOnce(proposal.on(feed.head())).ifPresent(committed -> {
                startFrom(committed.open().head());
                listener.committed(committed);
            });
        } catch (RuntimeException e) {
            listener.failed(proposal.open().order().id(), e);
        }
    }

    private void startFrom(FeedHead head) {
        feed = orders.feeds().writer(shop, head);
        batch = feed.newSharedBatch();
    }

    private Committed committed(Sharer sharer) {
        return new Committed(
                sharer.proposal().open().withHead(feed.head()),
                sharer.proposal().update(),
                sharer.part().stored(),
                sharer.part().batch().entries().size());
    }
}

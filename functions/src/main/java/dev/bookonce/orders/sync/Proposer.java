package dev.bookonce.orders.sync;

import dev.bookonce.contract.api.OrderStatus;
import dev.bookonce.ledger.Bookkeeper;
import dev.bookonce.ledger.Review;
import dev.bookonce.ledger.booked.Erasure;
import dev.bookonce.ledger.booked.Observed;
import dev.bookonce.ledger.booked.Policy;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.ledger.snapshot.ShownOrder;
import dev.bookonce.ledger.snapshot.StatedOrder;
import dev.bookonce.orders.store.LastRead;
import dev.bookonce.orders.store.OpenOrder;
import dev.bookonce.orders.store.OrderRow;
import dev.bookonce.orders.store.OrderRows;
import dev.bookonce.orders.store.OrderUpdate;
import dev.bookonce.orders.store.OrderWriter;
import dev.bookonce.shops.Shop;
import dev.bookonce.storefront.OrderAnswer;
import dev.bookonce.support.Bounds;
import dev.bookonce.support.Words;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Works out what to commit for an order, from its row and the shop's answer.
 *
 * @param messages those that have not been dealt with before
 */
record Proposer(Shop shop, OpenOrder open, OrderMessages messages, Clock clock) {
    private static final Duration FIRST_LOOK = Duration.ofDays(1);

    /** @param ask is called only if the messages call for a read */
    OrderWriter.Proposal propose(Supplier<OrderAnswer> ask) {
        var unreadable = new UnreadableOrders(shop.platform(), open.order(), messages, clock);
        return new OrderWriter.Proposal(
                open,
                messages.isEmpty() ? null : withOutcomes(decide(ask, unreadable)),
                tooLarge ->
                        withOutcomes(unreadable.tooLargeToStore(tooLarge.order().lastRead())));
    }

    private OrderUpdate decide(Supplier<OrderAnswer> ask, UnreadableOrders unreadable) {
        if (messages.isAllStaleFor(open.order())) {
            return OrderUpdate.of(open.order(), messages.cause());
        }
        return unreadable.leftToAPerson().orElseGet(() -> {
            OrderAnswer answer = ask.get();
            return answer instanceof OrderAnswer.Found found
                    ? unreadable.lagging(found.order()).orElseGet(() -> reviewed(found))
                    : unreadable.after(answer);
        });
    }

    private OrderUpdate withOutcomes(OrderUpdate update) {
        return update.withDeliveries(messages.outcomes(open, update));
    }

    private OrderUpdate reviewed(OrderAnswer.Found found) {
        ShownOrder shown = found.order().soldBy(shop.settings().seller());
        Policy policy = shop.policy();
        Instant now = clock.instant();
        Erasure erasure = open.erasureOf(shown, shop.erasure());
        OrderRow order = open.order().erased(erasure);
        Review review = shown instanceof StatedOrder stated
                ? Bookkeeper.review(stated, order.booked(), policy, now, messages.askedAt())
                : Bookkeeper.review((OrderSnapshot) shown, order.booked(), policy, now);
        Optional<Observed> observed = Optional.ofNullable(review.basis().observed());
        Instant cancelledAt = shown instanceof OrderSnapshot whole
                ? whole.cancelledAt()
                : observed.map(Observed::cancelledAt).orElse(null);
        var read = new LastRead(
                shown.name(),
                shown.createdAt(),
                shown.updatedAt(),
                cancelledAt,
                shown.zone(),
                found.fingerprint(),
                policy,
                shown.currency(),
                shown.currentTotal().writtenIn(shown.currency()),
                review.findings(),
                Optional.ofNullable(shown.details().reference())
                        .filter(any -> erasure == Erasure.NONE)
                        .map(OrderRows::digestOf)
                        .orElse(null),
                false);
        boolean same = review.missing().isEmpty()
                && review.standing().equals(open.order().standing())
                && Objects.equals(cancelledAt, LastRead.cancelledAt(open.order()));
        String result = "Read from " + shop.platform() + (same ? ": no change." : ".");
        OrderUpdate update = OrderUpdate.reviewed(
                        order.withLastRead(read),
                        review,
                        messages.cause(
                                Words.joined(" ", result, review.standing().reason())),
                        now)
                .withSettings(shop.settings());
        // However long the order has waited or been held, its second read is the next job's.
        return observed.map(Observed::sighting)
                .filter(sighting -> sighting.isRecent(now) && review.standing().hasWorkOutstanding())
                .map(any -> now)
                .or(() -> nextLook(found, now).filter(time -> review.standing().status() == OrderStatus.BOOKED))
                .map(time -> update.progressing(progress -> progress.dueAt(time)))
                .orElse(update);
    }

    /**
     * No listing shows that an order was deleted. So one that reserves stock is read again each time its age doubles, for as
     * long as the shop is sure to show it.
     */
    private static Optional<Instant> nextLook(OrderAnswer.Found found, Instant now) {
        ShownOrder order = found.order();
        Instant next = now.plus(Bounds.max(FIRST_LOOK, Duration.between(order.createdAt(), now)));
        return Optional.of(next)
                .filter(time -> order.reservesStock() && time.plus(FIRST_LOOK).isBefore(found.shownUntil()));
    }
}

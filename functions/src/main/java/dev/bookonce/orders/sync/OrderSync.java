package dev.bookonce.orders.sync;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import dev.bookonce.blob.Blobs;
import dev.bookonce.contract.api.OrderStatus;
import dev.bookonce.contract.api.Outcome;
import dev.bookonce.intake.DeliveryRow;
import dev.bookonce.intake.Outcomes;
import dev.bookonce.ledger.Bookkeeper;
import dev.bookonce.ledger.Review;
import dev.bookonce.ledger.booked.Erasure;
import dev.bookonce.ledger.booked.Policy;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.orders.store.LastRead;
import dev.bookonce.orders.store.OpenOrder;
import dev.bookonce.orders.store.OrderBatch;
import dev.bookonce.orders.store.OrderCommit;
import dev.bookonce.orders.store.OrderRepository;
import dev.bookonce.orders.store.OrderRow;
import dev.bookonce.orders.store.OrderRows;
import dev.bookonce.orders.store.OrderUpdate;
import dev.bookonce.queue.Message;
import dev.bookonce.runtime.Metric;
import dev.bookonce.runtime.Telemetry;
import dev.bookonce.shops.Shop;
import dev.bookonce.storefront.shopify.ShopifyTrouble;
import dev.bookonce.storefront.shopify.admin.AdminApi;
import dev.bookonce.storefront.shopify.admin.Installation;
import dev.bookonce.storefront.shopify.admin.OrderReader;
import dev.bookonce.storefront.shopify.admin.PagedOrderReader;
import dev.bookonce.storefront.shopify.admin.Shopify;
import dev.bookonce.support.Bounds;
import dev.bookonce.support.Words;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Brings one order's books up to Shopify, in two steps: {@link #read}, then {@link #commit}. The order's row is read
 * before Shopify is, and a lost race starts again from the top, so an older snapshot never lands on a newer one.
 */
public record OrderSync(
        OrderRepository orders, Shopify shopify, CatchUpCalls catchUps, Blobs blobs, Telemetry telemetry) {
    private static final int MOST_RACES = 8;
    private static final Duration FIRST_LOOK = Duration.ofDays(1);

    /** An order that has been read, with what is to be written for it. */
    public static final class Proposal {
        private final OpenOrder open;
        private final OrderMessages messages;

        /** Null if every message had been seen. */
        private final @Nullable OrderUpdate update;

        private Proposal(OpenOrder open, OrderMessages messages, @Nullable OrderUpdate update) {
            this.open = open;
            this.messages = messages;
            this.update = update;
        }
    }

    /** Reads the order, here and at Shopify, and writes nothing. */
    public Proposal read(Shop shop, String orderId, List<Message> messages, OrderBatch batch) {
        return read(shop, OrderMessages.of(orderId, messages), batch);
    }

    public void commit(Proposal first, OrderBatch batch) {
        Proposal proposal = first;
        for (int lost = 1; !write(proposal, batch); lost++) {
            if (lost == MOST_RACES) {
                throw new IllegalStateException("Order " + first.messages.orderId() + " was changed by others "
                        + MOST_RACES + " times running");
            }
            proposal = read(first.open.shop(), first.messages, batch);
        }
        if (proposal.update != null && proposal.update.isForTheCatchUp()) {
            catchUps.call(first.open.shop().domain());
        }
    }

    /**
     * The same, for an order of a page. False if another worker changed the order first.
     *
     * @param open read before the page was
     */
    boolean commitFromPage(
            OpenOrder open, Message.Recheck recheck, PagedOrderReader.Reading reading, AdminApi api, OrderBatch batch) {
        batch.saw(open.shop(), open.head());
        var messages = OrderMessages.of(recheck.orderId(), List.of(recheck));
        OrderUpdate update = askShopify(open, messages, reading, api);
        // To record it would let the orders after it go first.
        if (update.isForTheCatchUp()) {
            throw new ShopifyTrouble(
                    ShopifyTrouble.Kind.OUT_OF_TIME, "There was no time left to read it from Shopify.");
        }
        return write(new Proposal(open, messages, update), batch);
    }

    private Proposal read(Shop shop, OrderMessages messages, OrderBatch batch) {
        OpenOrder open = orders.open(
                shop,
                messages.orderId(),
                messages.deliveries().stream().map(Message.Delivery::eventKey).toList());
        batch.saw(shop, open.head());
        OrderMessages fresh = messages.unseenBy(open);
        if (fresh.isEmpty()) {
            acknowledge(messages, open, open.order(), List.of());
            return new Proposal(open, messages, null);
        }
        AdminApi api = shopify.atOnce(shop.settings(), batch.deadline());
        OrderUpdate update = fresh.isAllStaleFor(open.order())
                ? OrderUpdate.of(open.order(), List.of(), fresh.cause())
                : askShopify(
                        open,
                        fresh,
                        () -> {
                            catchUps.giveWay(shop.domain());
                            return OrderReader.read(api, messages.orderId());
                        },
                        api);
        return new Proposal(open, messages, update.withDeliveries(fresh.outcomes(open, update)));
    }

    /** Trouble at Shopify is recorded on the order, and not thrown. */
    private OrderUpdate askShopify(
            OpenOrder open, OrderMessages fresh, PagedOrderReader.Reading reading, AdminApi api) {
        var unreadable = new UnreadableOrders(open.order(), fresh, orders.feeds.clock());
        boolean leftAlone = api.hasJustHung();
        try {
            return unreadable
                    .leftToAPerson()
                    .or(() -> reading.finish()
                            .map(fetched -> unreadable
                                    .lagging(fetched.order())
                                    .orElseGet(() -> reviewed(fetched, open, fresh))))
                    .orElseGet(() -> unreadable.notFound(api));
        } catch (ShopifyTrouble trouble) {
            // While the shop is left alone, it is another order that has failed.
            return trouble.kind() == ShopifyTrouble.Kind.UNAVAILABLE && !leftAlone
                    ? unreadable.after(trouble).afterAFailedRead()
                    : unreadable.after(trouble);
        }
    }

    private OrderUpdate reviewed(OrderReader.Fetched fetched, OpenOrder open, OrderMessages messages) {
        OrderSnapshot snapshot = fetched.order().soldBy(open.shop().settings().seller());
        Policy policy = open.shop().policy();
        Instant now = orders.now();
        Erasure erasure = open.erasureOf(snapshot);
        OrderRow order = open.order().erased(erasure);
        Review review = Bookkeeper.review(snapshot, order.booked(), policy, now);
        var read = new LastRead(
                snapshot.name(),
                snapshot.createdAt(),
                snapshot.updatedAt(),
                snapshot.cancelledAt(),
                snapshot.zone(),
                fetched.fingerprint(),
                policy,
                snapshot.currency(),
                snapshot.currentTotal().writtenIn(snapshot.currency()),
                review.findings(),
                Optional.ofNullable(snapshot.details().reference())
                        .filter(any -> erasure == Erasure.NONE)
                        .map(OrderRows::digestOf)
                        .orElse(null),
                false);
        boolean same = review.missing().isEmpty()
                && review.standing().equals(open.order().standing())
                && Objects.equals(snapshot.cancelledAt(), LastRead.cancelledAt(open.order()));
        OrderUpdate.Cause cause = messages.cause(Words.joined(
                " ",
                same ? "Read from Shopify: no change." : "Read from Shopify.",
                review.standing().reason()));
        OrderUpdate update = OrderUpdate.reviewed(order.withLastRead(read), review, cause, now);
        return review.standing().status() == OrderStatus.BOOKED
                ? nextLook(snapshot, now).map(update::dueAt).orElse(update)
                : update;
    }

    /**
     * No listing shows that an order was deleted, so one that reserves stock is looked at again each time its age doubles,
     * for as long as Shopify is sure to show it.
     */
    private static Optional<Instant> nextLook(OrderSnapshot order, Instant now) {
        boolean reserves = order.cancelledAt() == null
                && order.lines().stream().anyMatch(line -> line.isStocked() && line.unfulfilled() > 0);
        Instant next = now.plus(Bounds.max(FIRST_LOOK, Duration.between(order.createdAt(), now)));
        return Optional.of(next)
                .filter(time -> reserves && Installation.isRecent(order.createdAt(), time.plus(FIRST_LOOK)));
    }

    /** False if another worker changed the order first. */
    private boolean write(Proposal proposal, OrderBatch batch) {
        OrderUpdate update = proposal.update;
        if (update == null) {
            return true;
        }
        OpenOrder open = proposal.open;
        var commit = new OrderCommit(orders.feeds, batch.withNewestHead(open));
        OrderCommit.Result result = commit.write(update);
        if (result instanceof OrderCommit.TooLarge) {
            OrderMessages fresh = proposal.messages.unseenBy(open);
            update = new UnreadableOrders(open.order(), fresh, orders.feeds.clock())
                    .tooLargeToStore(update.order().lastRead());
            update = update.withDeliveries(fresh.outcomes(open, update));
            result = commit.write(update);
        }
        if (!(result instanceof OrderCommit.Written written)) {
            return false;
        }
        batch.saw(open.shop(), written.head());
        telemetry
                .event("order.synced")
                .with("shop", open.shop().domain())
                .with("orderId", written.order().id())
                .with("cause", update.cause().name())
                .with("status", written.order().status())
                .with("reason", written.order().standing().reason())
                .measure(Metric.ENTRIES_BOOKED, written.entries())
                .log();
        acknowledge(proposal.messages, open, written.order(), update.deliveries());
        return true;
    }

    /** A delivery for which no row was written is a duplicate. */
    private void acknowledge(OrderMessages messages, OpenOrder open, OrderRow order, List<DeliveryRow> written) {
        Map<String, Outcome> outcomes = written.stream()
                .collect(toMap(DeliveryRow::key, DeliveryRow::outcome, (one, same) -> one, HashMap::new));
        for (Message.Delivery delivery : messages.deliveries()) {
            if (!open.keepsBodiesOf(order)) {
                delivery.body().discard(blobs);
            }
            Outcomes.log(
                    telemetry, delivery, requireNonNullElse(outcomes.remove(delivery.eventKey()), Outcome.DUPLICATE));
        }
    }
}

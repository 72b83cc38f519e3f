package dev.bookonce.practice;

import dev.bookonce.practice.state.OrderDraft;
import dev.bookonce.practice.state.OrderState;
import dev.bookonce.practice.state.OrderStore;
import dev.bookonce.practice.state.ShopDetails;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Carries out actions one at a time: drafts the next version of an order, stores it and announces it. */
final class BackOffice {

    private static final int FIRST_NUMBER = 1001;

    private final Clock clock;
    private final ShopDetails details;
    private final OrderStore store;
    private final PracticeShop shop;
    private long nextId;

    BackOffice(Clock clock, ShopDetails details, OrderStore store, PracticeShop shop, long firstId) {
        this.clock = clock;
        this.details = details;
        this.store = store;
        this.shop = shop;
        nextId = firstId;
    }

    OrderStore store() {
        return store;
    }

    Instant now() {
        return clock.instant().truncatedTo(ChronoUnit.SECONDS);
    }

    OrderState latest(String id) {
        return store.latest(id).orElseThrow(() -> new IllegalArgumentException("The shop has no order " + id + "."));
    }

    synchronized String place(Basket basket) {
        OrderState.Origin origin =
                basket.origin(this::newId, "#" + (FIRST_NUMBER + store.size()), now(), details.currency());
        if (store.latest(origin.id()).isPresent()) {
            throw new IllegalArgumentException("The shop already has an order " + origin.id() + ".");
        }
        OrderState empty = OrderState.empty(origin);
        shop.announce(empty, save(empty, origin.createdAt(), basket::checkOut));
        return origin.id();
    }

    synchronized void change(String id, Consumer<OrderDraft> action) {
        OrderState before = latest(id);
        shop.announce(before, save(before, now(), action.andThen(OrderDraft::touch)));
    }

    synchronized void changeQuietly(String id, Consumer<OrderDraft> action) {
        shop.noteQuietChange(save(latest(id), now(), action));
    }

    synchronized void delete(String id) {
        var last = new OrderDraft(latest(id), now(), this::newId);
        last.cancelAt(now());
        store.delete(last.state());
        shop.announceDeletion(latest(id));
    }

    synchronized String adopt(Supplier<OrderState> reader, Runnable beforeSaving) {
        OrderState order = reader.get();
        if (!store.latest(order.id()).equals(Optional.of(order))) {
            beforeSaving.run();
            store.save(order);
        }
        return order.id();
    }

    private OrderState save(OrderState before, Instant now, Consumer<OrderDraft> action) {
        var draft = new OrderDraft(before, now, this::newId);
        action.accept(draft);
        // A file may state a total that differs from the sum of its lines. Later actions keep that difference.
        if (before.standing().statedTotal() != null) {
            BigDecimal change = draft.state()
                    .sum(line -> line.remaining().total())
                    .subtract(before.sum(line -> line.remaining().total()));
            draft.stateTotal(before.currentTotal().add(change));
        }
        draft.noteWhatFellDue();
        OrderState after = draft.state();
        store.save(after);
        return after;
    }

    private String newId() {
        return Long.toString(nextId++);
    }
}

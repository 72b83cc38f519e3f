package dev.bookonce.privacy;

import dev.bookonce.contract.api.Page;
import dev.bookonce.jobs.JobStep;
import dev.bookonce.jobs.Scan;
import dev.bookonce.ledger.booked.Erasure;
import dev.bookonce.orders.edits.OrderErasure;
import dev.bookonce.orders.store.KnownOrder;
import dev.bookonce.orders.store.OrderRepository;
import dev.bookonce.queue.Message;
import dev.bookonce.queue.Queue;
import dev.bookonce.shops.ListedShop;
import dev.bookonce.storefront.ShopAnswer;
import dev.bookonce.support.Bounds;
import dev.bookonce.table.Cell;
import dev.bookonce.table.Table;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Enqueues the erasure of every order of a shop that has asked for it, and checks at the next run that none is left. */
public record ErasureFanOut(Table table, OrderRepository orders, OrderErasure erasure, Supplier<Queue> queue) {
    private static final int PAGE = 100;

    /** Starts the erasure. The shop's job enqueues the known orders, and any other order is erased when it is first read. */
    void begin(String shop, Instant askedAt) {
        Cell<ShopErasure> cell = PrivacyRows.erasure(shop);
        cell.update(
                table,
                going -> ShopErasure.asked(
                        Bounds.max(askedAt, going.map(ShopErasure::askedAt).orElse(askedAt))));
        erasure.eraseAsTheyAreMet(shop, askedAt);
    }

    /** Repeats the shop's latest request to erase everything, in case the books hold orders that the request missed. */
    public void resume(String shop) {
        Optional<Instant> askedAt = PrivacyRows.requests(shop).stream(table)
                .filter(request -> request.topic().equals(PrivacyRow.SHOP_REDACT))
                .map(PrivacyRow::receivedAt)
                .max(Comparator.naturalOrder());
        Cell<ShopErasure> cell = PrivacyRows.erasure(shop);
        askedAt.ifPresent(at -> cell.update(
                table,
                going -> going.filter(pass -> !pass.askedAt().isBefore(at)).orElse(ShopErasure.repeating(at))));
        erasure.eraseAsTheyAreMet(shop, askedAt.orElse(null));
    }

    public ShopAnswer<?> run(JobStep step) {
        // A request that was stored before 0.3.0 covered only the orders known at the time, so it is repeated.
        if (!erasure.knowsOf(step.domain())) {
            resume(step.domain());
        }
        return pass(step.shop().listed(), step.shop().erasure(), step::hasTime);
    }

    public ShopAnswer<?> pass(ListedShop shop, Erasure extent, BooleanSupplier hasTime) {
        var scan = new Scan<>(table, PrivacyRows.erasure(shop.domain()));
        return scan.place().isEmpty()
                ? ShopAnswer.DONE
                : scan.run(scan.place().get(), hasTime, at -> ShopAnswer.of(enqueuePage(shop, extent, at)));
    }

    private Scan.Step<ShopErasure> enqueuePage(ListedShop shop, Erasure extent, ShopErasure at) {
        Page<KnownOrder> page = orders.page(shop.domain(), at.after(), PAGE);
        String by = shop.platform().toString();
        List<Queue.Envelope> left = page.items().stream()
                .filter(order -> at.awaits(order, extent))
                .map(order -> new Message.Erase(shop.domain(), order.id(), at.askedAt(), by).envelope())
                .toList();
        queue.get().send(left);
        int enqueued = at.enqueued() + left.size();
        return page.next() != null
                ? Scan.Step.to(at.at(page.next(), enqueued), false)
                : Scan.Step.to(enqueued == 0 ? null : at.nextPass(), true);
    }
}

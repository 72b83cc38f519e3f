package dev.bookonce.privacy;

import dev.bookonce.contract.api.Page;
import dev.bookonce.ledger.booked.Erasure;
import dev.bookonce.orders.edits.OrderErasure;
import dev.bookonce.orders.store.KnownOrder;
import dev.bookonce.queue.Message;
import dev.bookonce.queue.Queue;
import dev.bookonce.shops.JobStep;
import dev.bookonce.table.Read;
import dev.bookonce.table.Table;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Enqueues the erasure of every order of a shop that has asked for it, and at the next run sees that it was done. */
public record ErasureFanOut(Table table, OrderErasure orders, Supplier<Queue> queue) {
    private static final int PAGE = 100;

    /** The shop's job enqueues its orders, however many runs that takes. Those that it does not know are erased as they are met. */
    void begin(String shop, Instant askedAt) {
        PrivacyRows.erasure(shop)
                .update(
                        table,
                        going -> ShopErasure.asked(going.map(ShopErasure::askedAt)
                                .filter(askedAt::isBefore)
                                .orElse(askedAt)));
        orders.eraseAsTheyAreMet(shop, askedAt);
    }

    /** Repeats the last such request that is listed, for books that may hold orders which it missed. */
    public void resume(String shop) {
        Optional<Instant> askedAt = PrivacyRows.requests(shop).stream(table)
                .filter(request -> request.topic().equals(PrivacyRow.SHOP_REDACT))
                .map(PrivacyRow::receivedAt)
                .max(Comparator.naturalOrder());
        askedAt.ifPresent(at -> PrivacyRows.erasure(shop)
                .update(
                        table,
                        going -> going.filter(pass -> !pass.askedAt().isBefore(at))
                                .orElse(ShopErasure.repeating(at))));
        orders.eraseAsTheyAreMet(shop, askedAt.orElse(null));
    }

    public void run(JobStep step) {
        // Versions before 0.3.0 erased only the orders that they knew when the request came.
        if (!orders.knowsOf(step.domain())) {
            resume(step.domain());
        }
        pass(step.domain(), step.shop().erasure(), step::hasTime);
    }

    public void pass(String shop, Erasure extent, BooleanSupplier hasTime) {
        Optional<Read<ShopErasure>> saved =
                Optional.of(PrivacyRows.erasure(shop).read(table));
        while (saved.flatMap(Read::value).isPresent()) {
            Read<ShopErasure> read = saved.get();
            ShopErasure erasure = read.value().orElseThrow();
            Page<KnownOrder> page = orders.orders().page(shop, erasure.after(), PAGE);
            List<Queue.Envelope> left = page.items().stream()
                    .filter(order -> erasure.awaits(order, extent))
                    .map(order ->
                            new Message.Erase(shop, order.id(), erasure.askedAt(), Message.Erase.SHOPIFY).envelope())
                    .toList();
            queue.get().send(left);
            int enqueued = erasure.enqueued() + left.size();
            if (page.next() == null) {
                table.tryWrite(enqueued == 0 ? read.delete() : read.replace(erasure.nextPass()));
                return;
            }
            saved = read.save(table, erasure.at(page.next(), enqueued)).filter(more -> hasTime.getAsBoolean());
        }
    }
}

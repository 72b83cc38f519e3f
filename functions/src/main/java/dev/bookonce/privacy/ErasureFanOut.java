package dev.bookonce.privacy;

import dev.bookonce.contract.api.Page;
import dev.bookonce.orders.KnownOrder;
import dev.bookonce.orders.OrderRepository;
import dev.bookonce.queue.Message;
import dev.bookonce.queue.Queue;
import dev.bookonce.shops.JobStep;
import dev.bookonce.table.Read;
import dev.bookonce.table.Table;
import java.util.List;
import java.util.Optional;

/** Enqueues the erasure of every order of a shop that has asked for it, and at the next run sees that it was done. */
public record ErasureFanOut(Table table, OrderRepository orders, Queue queue) {
    private static final int PAGE = 100;

    public void run(JobStep step) {
        Optional<Read<ShopErasure>> saved =
                Optional.of(PrivacyRows.erasure(step.domain()).read(table));
        while (saved.flatMap(Read::value).isPresent()) {
            Read<ShopErasure> read = saved.get();
            ShopErasure erasure = read.value().orElseThrow();
            Page<KnownOrder> page = orders.page(step.domain(), erasure.after(), PAGE);
            List<Queue.Envelope> left = page.items().stream()
                    .filter(order -> erasure.awaits(order, step.shop().erasure()))
                    .map(order -> new Message.Erase(step.domain(), order.id(), erasure.askedAt()).envelope())
                    .toList();
            queue.send(left);
            int enqueued = erasure.enqueued() + left.size();
            if (page.next() == null) {
                table.tryWrite(enqueued == 0 ? read.delete() : read.replace(ShopErasure.asked(erasure.askedAt())));
                return;
            }
            saved = read.save(table, new ShopErasure(erasure.askedAt(), page.next(), enqueued))
                    .filter(more -> step.hasTime());
        }
    }
}

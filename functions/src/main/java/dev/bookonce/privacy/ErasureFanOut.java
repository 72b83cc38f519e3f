package dev.bookonce.privacy;
import dev.bookonce.shops.JobStep;

import dev.bookonce.queue.Message;
import dev.bookonce.queue.Queue;
import dev.bookonce.orders.OrderRow;
import dev.bookonce.contract.api.Page;
import dev.bookonce.table.Read;
import java.util.List;
import java.util.Optional;

/** Enqueues the erasure of every order of a shop that has asked for it, and at the next run sees that it was done. */
final class ErasureFanOut {
    private static final int PAGE = 100;

    private ErasureFanOut() {}

    static void enqueue(JobStep turn) {
        Optional<Read<ShopErasure>> saved = Optional.of(turn.rows().erasure().read(turn.table()));
        while (saved.flatMap(Read::value).isPresent()) {
            Read<ShopErasure> read = saved.get();
            ShopErasure erasure = read.value().orElseThrow();
            Page<OrderRow> page = turn.rows().orders().page(turn.table(), erasure.after(), PAGE);
            List<Queue.Envelope> left = page.items().stream()
                    .filter(order -> erasure.awaits(order, turn.shop().erasure()))
                    .map(order -> new Message.Erase(turn.shop().domain(), order.id(), erasure.askedAt()).envelope())
                    .toList();
            turn.ports().orders().send(left);
            int enqueued = erasure.enqueued() + left.size();
            if (page.next() == null) {
                turn.table()
                        .tryWrite(enqueued == 0 ? read.delete() : read.replace(ShopErasure.asked(erasure.askedAt())));
                return;
            }
            saved = read.save(turn.table(), new ShopErasure(erasure.askedAt(), page.next(), enqueued))
                    .filter(more -> turn.hasTime());
        }
    }
}

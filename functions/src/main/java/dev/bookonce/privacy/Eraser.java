package dev.bookonce.privacy;

import dev.bookonce.api.SavedReplies;
import dev.bookonce.ledger.booked.Erasure;
import dev.bookonce.orders.edits.OrderErasure;
import dev.bookonce.queue.Message;
import dev.bookonce.relay.PushLog;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Erases one order's personal data from every feature that holds any. Numbers and amounts always stay. */
public record Eraser(OrderErasure orders, PushLog pushes, SavedReplies replies) {

    /** Shopify's requests have dealt with the strays by now. A person names only the order, so its strays are looked for here. */
    public void erase(Message.Erase request, Erasure extent) {
        if (!Message.Erase.SHOPIFY.equals(request.by())) {
            eraseStrays(request.shop(), request.orderId());
        }
        erase(request.shop(), request.orderId(), extent, request.by());
    }

    public void erase(String shop, String orderId, Erasure extent, @Nullable String by) {
        orders.erase(shop, orderId, extent, by);
        pushes.eraseReplies(shop, orderId);
        replies.erase(shop, orderId);
    }

    /** Before the order's own erasure, which takes away the emails to look for. */
    private void eraseStrays(String shop, String orderId) {
        List<String> emails = orders.orders().findOrUnseen(shop, orderId).booked().documents().stream()
                .flatMap(document -> Stream.ofNullable(document.details().email()))
                .toList();
        orders.deliveries().eraseBodies(shop, null, Mentions.of(List.of(orderId), emails, List.of()));
    }
}

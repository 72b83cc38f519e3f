package dev.bookonce.privacy;

import dev.bookonce.api.SavedReplies;
import dev.bookonce.contract.settings.Platform;
import dev.bookonce.intake.Deliveries;
import dev.bookonce.ledger.booked.Erasure;
import dev.bookonce.orders.edits.OrderErasure;
import dev.bookonce.orders.store.OrderRepository;
import dev.bookonce.queue.Message;
import dev.bookonce.relay.PushLog;
import dev.bookonce.shops.ListedShop;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Erases one order's personal data from every feature that holds any. Numbers and amounts always stay. */
public record Eraser(
        OrderRepository orders, OrderErasure erasure, Deliveries deliveries, PushLog pushes, SavedReplies replies) {

    /** The platform's requests have dealt with the strays by now. A person names only the order, so its strays are looked for here. */
    public void erase(ListedShop shop, Message.Erase request, Erasure extent) {
        if (!Platform.isNamedBy(request.by())) {
            eraseStrays(shop, request.orderId());
        }
        erase(shop, request.orderId(), extent, request.by());
    }

    public void erase(ListedShop shop, String orderId, Erasure extent, @Nullable String by) {
        erasure.erase(shop, orderId, extent, by);
        pushes.eraseReplies(shop.domain(), orderId);
        replies.erase(shop.domain(), orderId);
    }

    /** Before the order's own erasure, which takes away the emails to look for. */
    private void eraseStrays(ListedShop shop, String orderId) {
        List<String> emails = orders.findOrUnseen(shop, orderId).booked().documents().stream()
                .flatMap(document -> Stream.ofNullable(document.details().email()))
                .toList();
        deliveries.eraseBodies(shop.domain(), null, Mentions.of(List.of(orderId), emails, List.of()));
    }
}

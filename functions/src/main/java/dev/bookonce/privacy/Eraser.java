package dev.bookonce.privacy;

import dev.bookonce.accounting.MonthCheckpoints;
import dev.bookonce.api.SavedReplies;
import dev.bookonce.contract.settings.Platform;
import dev.bookonce.intake.Deliveries;
import dev.bookonce.ledger.booked.Erasure;
import dev.bookonce.orders.edits.OrderErasure;
import dev.bookonce.orders.store.OrderRepository;
import dev.bookonce.queue.Message;
import dev.bookonce.relay.PushLog;
import dev.bookonce.shops.ListedShop;
import dev.bookonce.storefront.Storefronts;
import dev.bookonce.storefront.WebhookReader;
import dev.bookonce.storefront.WebhookSubject;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Erases one order's personal data from every feature that holds any. Numbers and amounts always stay. */
public record Eraser(
        Storefronts storefronts,
        OrderRepository orders,
        OrderErasure erasure,
        Deliveries deliveries,
        PushLog pushes,
        SavedReplies replies,
        Function<String, MonthCheckpoints> checkpoints) {

    /** A platform's request has already erased the stray deliveries. For a person's request they are searched for here. */
    public void erase(ListedShop shop, Message.Erase request, Erasure extent) {
        if (!Platform.isNamedBy(request.by())) {
            eraseStrays(shop, request.orderId());
        }
        erase(shop, request.orderId(), extent, request.by());
    }

    public void erase(ListedShop shop, String orderId, Erasure extent, @Nullable String by) {
        List<Long> entries = erasure.erase(shop, orderId, extent, by);
        if (extent == Erasure.DETAILS_AND_BUYER) {
            checkpoints.apply(shop.domain()).forgetTheBuyerOf(entries);
        }
        pushes.eraseReplies(shop.domain(), orderId);
        replies.erase(shop.domain(), orderId);
    }

    /** Must run before the order is erased, since that removes the emails to search for. */
    private void eraseStrays(ListedShop shop, String orderId) {
        WebhookReader reader = storefronts.webhooksOf(shop.platform());
        // An order that has no document yet names its buyer only in its deliveries.
        List<WebhookReader.Person> buyers = deliveries
                .bodies(shop.domain(), orderId)
                .map(body -> reader.personIn(WebhookSubject.Kind.ORDER, body))
                .toList();
        Stream<String> onDocuments = orders.findOrUnseen(shop, orderId).booked().documents().stream()
                .flatMap(document -> Stream.ofNullable(document.details().email()));
        List<String> emails = Stream.concat(onDocuments, buyers.stream().map(WebhookReader.Person::email))
                .distinct()
                .toList();
        List<String> phones = buyers.stream()
                .map(WebhookReader.Person::phone)
                .filter(Mentions::isAWholePhoneNumber)
                .distinct()
                .toList();
        Predicate<String> theOrder = shop.platform().isSelfHosted()
                ? Mentions.ofOrderWithASmallId(orderId)
                : Mentions.of(List.of(orderId), List.of(), List.of());
        deliveries.eraseBodies(shop.domain(), null, theOrder.or(Mentions.of(List.of(), emails, phones)));
    }
}

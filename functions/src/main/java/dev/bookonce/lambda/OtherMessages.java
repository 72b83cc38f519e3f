package dev.bookonce.lambda;
import dev.bookonce.orders.Strays;
import dev.bookonce.orders.OrderMessages;
import dev.bookonce.orders.OrderBatch;
import dev.bookonce.orders.LastingFailure;
import dev.bookonce.privacy.Privacy;
import dev.bookonce.orders.OrderSync;
import dev.bookonce.shops.Uninstall;

import dev.bookonce.queue.Message;
import dev.bookonce.queue.WebhookSubject;
import dev.bookonce.shopify.admin.Shopify;
import dev.bookonce.shops.Shop;
import dev.bookonce.shops.Shops;
import dev.bookonce.contract.api.Outcome;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Hands each message to whatever deals with its kind. */
final class OtherMessages {
    /** Work that has been begun. */
    interface Step {
        /** Returns how many messages it dealt with. */
        int finish();
    }

    private final Ports ports;
    private final Shopify shopify;
    private final Shops shops;
    private final Privacy privacy;
    private final Uninstall uninstall;
    private final Strays strays;

    OtherMessages(Ports ports) {
        this.ports = ports;
        shopify = ports.newShopify();
        shops = ports.newShops();
        strays = new Strays(ports);
        privacy = new Privacy(ports, strays);
        uninstall = new Uninstall(ports, shopify, strays);
    }

    /** Takes the first message and those that can share its fetch. An order is read now, and committed at the finish. */
    Step begin(List<Message> messages, OrderBatch batch) {
        Message first = messages.get(0);
        String orderId = first.orderId();
        // A recheck often follows a change of settings, and is rare enough to look for one.
        Optional<Shop> shop =
                first instanceof Message.Delivery ? shops.recent(first.shop()) : shops.current(first.shop());
        if (shop.isEmpty()) {
            if (first instanceof Message.Delivery delivery) {
                strays.keep(delivery, Outcome.IGNORED, "The shop had been removed.");
            }
        } else if (first instanceof Message.Erase erase) {
            privacy.erase(shop.get(), erase.orderId());
        } else if (orderId != null) {
            List<Message> together = messages.stream()
                    .takeWhile(next -> !(next instanceof Message.Erase)
                            && next.shop().equals(first.shop())
                            && orderId.equals(next.orderId()))
                    .toList();
            var sync = new OrderSync(ports, shopify, shop.get(), OrderMessages.of(orderId, together), batch);
            return () -> {
                sync.commit();
                return together.size();
            };
        } else {
            aboutNoOrder(shop.get(), (Message.Delivery) first, batch.deadline());
        }
        return () -> 1;
    }

    /** Holds the message's order, and says whether it had one to hold. */
    boolean holdFailed(Message message) {
        String orderId = message.orderId();
        Optional<Shop> shop = shops.recent(message.shop());
        if (orderId == null || message instanceof Message.Erase || shop.isEmpty()) {
            return false;
        }
        LastingFailure.hold(shop.get(), orderId, ports);
        return true;
    }

    private void aboutNoOrder(Shop shop, Message.Delivery delivery, Instant deadline) {
        WebhookSubject route = delivery.subject();
        switch (route.kind()) {
            case UNINSTALL -> uninstall.confirm(shop, delivery, deadline);
            case DATA_REQUEST, REDACT_CUSTOMER, REDACT_SHOP -> privacy.request(shop, delivery);
            case IGNORED -> strays.keep(delivery, Outcome.IGNORED, route.why());
            case UNROUTABLE, ORDER, VANISHING_ORDER -> strays.keep(delivery, Outcome.UNROUTABLE, route.why());
        }
    }
}

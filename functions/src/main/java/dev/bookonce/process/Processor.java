package dev.bookonce.process;

import dev.bookonce.queue.Message;
import dev.bookonce.queue.WebhookSubject;
import dev.bookonce.shopify.admin.Shopify;
import dev.bookonce.store.Shop;
import dev.bookonce.store.Shops;
import dev.bookonce.contract.api.Outcome;
import dev.bookonce.wiring.Ports;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Hands each message to whatever deals with its kind. */
final class Processor {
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

    Processor(Ports ports) {
        this.ports = ports;
        shopify = ports.newShopify();
        shops = ports.newShops();
        strays = new Strays(ports);
        privacy = new Privacy(ports, strays);
        uninstall = new Uninstall(ports, shopify, strays);
    }

    /** Takes the first message and those that can share its fetch. An order is read now, and committed at the finish. */
    Step begin(List<Message> messages, Batch batch) {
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
            var sync = new OrderSync(ports, shopify, shop.get(), News.of(orderId, together), batch);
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
        WebhookSubject route = delivery.route();
        switch (route.kind()) {
            case UNINSTALL -> uninstall.confirm(shop, delivery, deadline);
            case DATA_REQUEST, REDACT_CUSTOMER, REDACT_SHOP -> privacy.request(shop, delivery);
            case IGNORED -> strays.keep(delivery, Outcome.IGNORED, route.why());
            case UNROUTABLE, ORDER, VANISHING_ORDER -> strays.keep(delivery, Outcome.UNROUTABLE, route.why());
        }
    }
}

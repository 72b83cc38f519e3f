package dev.bookonce.lambda;

import dev.bookonce.contract.api.Outcome;
import dev.bookonce.orders.OrderErasure;
import dev.bookonce.orders.Strays;
import dev.bookonce.privacy.Eraser;
import dev.bookonce.privacy.Privacy;
import dev.bookonce.queue.Message;
import dev.bookonce.queue.WebhookSubject;
import dev.bookonce.shops.Shop;
import dev.bookonce.shops.Uninstall;
import java.time.Instant;
import java.util.Optional;

/** Hands a message that needs no order read to whatever deals with its kind. */
record OtherMessages(Features features) {

    /** @param shop empty if it has been removed */
    void handle(Message message, Optional<Shop> shop, Instant deadline) {
        if (message instanceof Message.Delivery delivery) {
            shop.ifPresentOrElse(
                    found -> aboutNoOrder(found, delivery, deadline),
                    () -> features.strays().keep(delivery, Outcome.IGNORED, "The shop had been removed."));
        } else if (message instanceof Message.Erase erase && shop.isPresent()) {
            new Eraser(
                            new OrderErasure(features.orders(), features.deliveries()),
                            features.pushLog(),
                            features.savedReplies())
                    .erase(shop.get(), erase.orderId());
        }
    }

    private void aboutNoOrder(Shop shop, Message.Delivery delivery, Instant deadline) {
        Ports ports = features.ports();
        Strays strays = features.strays();
        WebhookSubject subject = delivery.subject();
        switch (subject.kind()) {
            case UNINSTALL -> {
                Optional<String> whyNot =
                        new Uninstall(features.shopify(), features.connections()).confirm(shop, deadline);
                strays.keep(
                        delivery,
                        whyNot.isPresent() ? Outcome.IGNORED : Outcome.APPLIED,
                        whyNot.orElse("The app was uninstalled."));
            }
            case DATA_REQUEST, REDACT_CUSTOMER, REDACT_SHOP ->
                new Privacy(
                                ports.table(),
                                ports.blobs(),
                                ports.orders(),
                                strays,
                                features.deliveries(),
                                ports.telemetry())
                        .request(shop, delivery);
            case IGNORED -> strays.keep(delivery, Outcome.IGNORED, subject.why());
            case UNROUTABLE, ORDER, VANISHING_ORDER -> strays.keep(delivery, Outcome.UNROUTABLE, subject.why());
        }
    }
}

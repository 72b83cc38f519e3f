package dev.bookonce.lambda;

import dev.bookonce.contract.api.Outcome;
import dev.bookonce.intake.Strays;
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
        if (message instanceof Message.Erase erase) {
            features.eraser().erase(erase, features.shops().erasureOf(erase.shop()));
        } else if (message instanceof Message.Delivery delivery) {
            shop.ifPresentOrElse(
                    found -> aboutNoOrder(found, delivery, deadline), () -> afterRemoval(delivery, deadline));
        }
    }

    /** A privacy request that was accepted is carried out all the same. A removed shop has no job to enqueue its orders. */
    private void afterRemoval(Message.Delivery delivery, Instant deadline) {
        if (!delivery.subject().kind().isPrivacyRequest()) {
            features.strays().keep(delivery, Outcome.IGNORED, "The shop had been removed.");
            return;
        }
        privacy().request(delivery.shop(), delivery);
        features.erasureFanOut()
                .pass(
                        delivery.shop(),
                        features.shops().erasureOf(delivery.shop()),
                        () -> features.ports().now().isBefore(deadline));
    }

    private Privacy privacy() {
        Ports ports = features.ports();
        return new Privacy(
                ports.table(),
                ports.blobs(),
                ports.orders(),
                features.strays(),
                features.deliveries(),
                features.erasureFanOut(),
                ports.telemetry());
    }

    private void aboutNoOrder(Shop shop, Message.Delivery delivery, Instant deadline) {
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
            case DATA_REQUEST, REDACT_CUSTOMER, REDACT_SHOP -> privacy().request(shop.domain(), delivery);
            case IGNORED -> strays.keep(delivery, Outcome.IGNORED, subject.why());
            case UNROUTABLE, ORDER, VANISHING_ORDER -> strays.keep(delivery, Outcome.UNROUTABLE, subject.why());
        }
    }
}

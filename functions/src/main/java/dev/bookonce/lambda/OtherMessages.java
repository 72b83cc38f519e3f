package dev.bookonce.lambda;

import dev.bookonce.contract.api.Outcome;
import dev.bookonce.intake.Strays;
import dev.bookonce.queue.Message;
import dev.bookonce.shops.ListedShop;
import dev.bookonce.shops.Shop;
import dev.bookonce.shops.Uninstall;
import dev.bookonce.storefront.WebhookSubject;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Dispatches the messages for which no order has to be read. */
record OtherMessages(Features features) {
    private static final Duration TIME_TO_ENQUEUE = Duration.ofSeconds(45);

    /** @param shop empty if the shop has been removed */
    void handle(Message message, Optional<Shop> shop, Instant deadline) {
        if (message instanceof Message.Erase erase) {
            features.eraser().erase(listed(erase), erase, features.shops().erasureOf(erase.shop()));
        } else if (message instanceof Message.Delivery delivery) {
            shop.ifPresentOrElse(found -> aboutNoOrder(found, delivery, deadline), () -> afterRemoval(delivery));
        }
    }

    /** A privacy request is carried out even for a removed shop. Such a shop has no job, so its erasures are enqueued here. */
    private void afterRemoval(Message.Delivery delivery) {
        if (!delivery.subject().kind().isPrivacyRequest()) {
            features.strays().keep(delivery, Outcome.IGNORED, "The shop had been removed.");
            return;
        }
        ListedShop shop = listed(delivery);
        carryOut(shop, delivery);
        Instant deadline = features.ports().now().plus(TIME_TO_ENQUEUE);
        BooleanSupplier hasTime = () -> features.ports().now().isBefore(deadline);
        var unused = features.erasureFanOut().pass(shop, features.shops().erasureOf(shop.domain()), hasTime);
    }

    private ListedShop listed(Message message) {
        return features.shops().listed(message.shop()).orElseThrow();
    }

    private void carryOut(ListedShop shop, Message.Delivery request) {

        features.privacy().request(shop, features.storefronts().webhooksOf(shop.platform()), request);
    }

    private void aboutNoOrder(Shop shop, Message.Delivery delivery, Instant deadline) {
        Strays strays = features.strays();
        WebhookSubject subject = delivery.subject();
        switch (subject.kind()) {
            case UNINSTALL -> {
                Optional<String> whyNot =
                        new Uninstall(features.storefronts(), features.connections()).confirm(shop, deadline);
                Outcome outcome = whyNot.isPresent() ? Outcome.IGNORED : Outcome.APPLIED;
                strays.keep(delivery, outcome, whyNot.orElse("The app was uninstalled."));
            }
            case DATA_REQUEST, REDACT_CUSTOMER, REDACT_SHOP -> carryOut(shop.listed(), delivery);
            case IGNORED -> strays.keep(delivery, Outcome.IGNORED, subject.why());
            case UNROUTABLE, ORDER, VANISHING_ORDER -> strays.keep(delivery, Outcome.UNROUTABLE, subject.why());
        }
    }
}

package dev.bookonce.orders.sync;

import dev.bookonce.contract.api.OrderStatus;
import dev.bookonce.contract.settings.Platform;
import dev.bookonce.ledger.Bookkeeper;
import dev.bookonce.ledger.Review;
import dev.bookonce.ledger.booked.Hold;
import dev.bookonce.ledger.booked.Hold.Choice;
import dev.bookonce.ledger.booked.HoldKind;
import dev.bookonce.ledger.booked.Standing;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.orders.store.LastRead;
import dev.bookonce.orders.store.OrderRow;
import dev.bookonce.orders.store.OrderUpdate;
import dev.bookonce.orders.store.Progress.Announcement;
import dev.bookonce.storefront.shopify.ShopifyTrouble;
import dev.bookonce.storefront.shopify.admin.AdminApi;
import dev.bookonce.storefront.shopify.admin.Installation;
import dev.bookonce.support.Words;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What becomes of an order when Shopify gives nothing that can be booked: it waits, is held, or is skipped. */
record UnreadableOrders(OrderRow order, OrderMessages messages, Clock clock) {
    /** How long the API may trail a webhook. After that the webhook was wrong, and the API is believed. */
    private static final Duration LONGEST_LAG = Duration.ofMinutes(15);

    private static final Hold OUT_OF_REACH = new Hold(
            HoldKind.OUT_OF_REACH.ofTheOrder(),
            "Shopify does not show orders older than 60 days to an app without the scope read_all_orders.",
            "Grant the app read_all_orders and retry the order. If the order was deleted, resolve it.",
            Choice.dismiss("Leave its books as they are while Shopify hides it. This issues no document."));

    Optional<OrderUpdate> leftToAPerson() {
        return order.booked().decisionOn(HoldKind.TOO_LARGE.ofTheOrder()).isPresent()
                ? Optional.of(skip("It is too large, and a person has taken over its books."))
                : Optional.empty();
    }

    OrderUpdate after(ShopifyTrouble trouble) {
        return switch (trouble.kind()) {
            case TOO_LARGE -> hold(tooLarge(trouble.reason()));
            case OUT_OF_TIME -> comeBack(trouble.reason()).forTheCatchUp(clock.instant());
            case UNAVAILABLE, TOKEN_DEAD, SCOPE_MISSING -> comeBack(trouble.reason());
        };
    }

    OrderUpdate tooLargeToStore(@Nullable LastRead read) {
        var held = Standing.held(
                List.of(tooLarge("Its books would take more than the 400 KB that the table allows a row.")));
        return reviewed(order.withLastRead(read).withoutFingerprint(), Review.of(held, order.booked()));
    }

    Optional<OrderUpdate> lagging(OrderSnapshot snapshot) {
        boolean behindWebhook = announced()
                .filter(told -> snapshot.updatedAt().isBefore(told.updatedAt()) && isRecent(told.heardAt()))
                .isPresent();
        // Times have whole seconds, so within one only what a state lacks shows that it is the older.
        boolean behindInItsSecond = snapshot.updatedAt().equals(order.watermark())
                && isRecent(order.watermark())
                && order.booked().isAheadOf(snapshot);
        return behindWebhook || behindInItsSecond || snapshot.updatedAt().isBefore(order.watermark())
                ? Optional.of(comeBack("Shopify's API shows an older state of it than is already known."))
                : Optional.empty();
    }

    /** {@code order: null} is all that Shopify says of an order that is not there yet, too old to show, or deleted. */
    OrderUpdate notFound(AdminApi api) {
        LastRead read = order.lastRead();
        boolean saidToBeGone =
                messages.saysOrderNeedNotExist() || order.standing().saysDeleted();
        if (read != null && isRecent(read.createdAt()) && !saidToBeGone) {
            return comeBack("Shopify has shown the order and now does not, which so soon may be lag.");
        }
        if (read != null) {
            return isOutOfReach(read.createdAt(), api)
                    ? hold(OUT_OF_REACH)
                    : reviewed(
                            order.withoutFingerprint(),
                            Bookkeeper.deleted(Platform.SHOPIFY, order.booked(), order.dateOf(clock.instant())));
        }
        if (messages.saysOrderNeedNotExist()) {
            return skip("Shopify has no such order: it is a test notification, or was deleted.");
        }
        boolean justHeardOf =
                order.status() == OrderStatus.SKIPPED && !messages.deliveries().isEmpty();
        if (justHeardOf
                || (order.status() == OrderStatus.WAITING
                        && isRecent(order.progress().since()))) {
            return comeBack("Shopify does not show the order yet.");
        }
        return announced()
                        .map(Announcement::createdAt)
                        .filter(createdAt -> isOutOfReach(createdAt, api))
                        .isPresent()
                ? hold(OUT_OF_REACH)
                : skip("Shopify has no such order, or hides it from an app without read_all_orders.");
    }

    private Hold tooLarge(String reason) {
        String what = order.booked().isBlank() ? "the order" : "what the order's timeline does not show as booked";
        return new Hold(
                HoldKind.TOO_LARGE.ofTheOrder(),
                reason,
                "Book " + what + " in the ERP by hand, then resolve the order.",
                Choice.dismiss("Book " + what
                        + ", and whatever happens to it later, in the ERP by hand. This issues no document."));
    }

    private Optional<Announcement> announced() {
        return messages.announcement(order);
    }

    private boolean isOutOfReach(Instant createdAt, AdminApi api) {
        Instant now = clock.instant();
        return !Installation.isRecent(createdAt, now) && !Installation.read(api).seesOrdersOf(createdAt, now);
    }

    private boolean isRecent(Instant moment) {
        return clock.instant().isBefore(moment.plus(LONGEST_LAG));
    }

    /** A read that failed says nothing about a hold, which therefore stands. */
    private OrderUpdate comeBack(String reason) {
        return unread(order.status() == OrderStatus.HELD ? order.standing() : Standing.waiting(reason), reason);
    }

    private OrderUpdate hold(Hold hold) {
        return order.booked().decisionOn(hold.key()).isPresent()
                ? skip("It cannot be read, and a person has settled that. " + hold.reason())
                : unread(Standing.held(List.of(hold)), hold.reason());
    }

    private OrderUpdate skip(String reason) {
        return reviewed(order.withoutFingerprint(), Review.of(Standing.skipped(reason), order.booked()));
    }

    private OrderUpdate reviewed(OrderRow read, Review review) {
        return OrderUpdate.reviewed(
                read, review, messages.cause(Words.text(review.standing().reason())), clock.instant());
    }

    private OrderUpdate unread(Standing standing, String why) {
        return OrderUpdate.of(
                order.withProgress(order.progress().next(standing, announced().orElse(null), clock.instant())),
                List.of(),
                messages.cause("It could not be read. " + why));
    }
}

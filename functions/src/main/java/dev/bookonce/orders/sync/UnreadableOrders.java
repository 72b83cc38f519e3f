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
import dev.bookonce.ledger.snapshot.ShownOrder;
import dev.bookonce.orders.store.LastRead;
import dev.bookonce.orders.store.OrderRow;
import dev.bookonce.orders.store.OrderUpdate;
import dev.bookonce.orders.store.Progress.Announcement;
import dev.bookonce.storefront.NotNow;
import dev.bookonce.storefront.OrderAnswer;
import dev.bookonce.support.Words;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What becomes of an order when the platform gives nothing that can be booked: it waits, is held, or is skipped. */
record UnreadableOrders(Platform platform, OrderRow order, OrderMessages messages, Clock clock) {
    /** How long a shop's API may lag behind its webhook. After that the API is believed. */
    private static final Duration LONGEST_LAG = Duration.ofMinutes(15);

    Optional<OrderUpdate> leftToAPerson() {
        return order.booked().decisionOn(HoldKind.TOO_LARGE.ofTheOrder()).isPresent()
                ? Optional.of(skip("It is too large, and a person has taken over its books."))
                : Optional.empty();
    }

    /** For any answer but the order itself. */
    OrderUpdate after(OrderAnswer answer) {
        if (answer instanceof NotNow why) {
            return comeBack(why.reason()).progressing(progress -> switch (why.cause()) {
                case OUT_OF_TIME -> progress.throttledAt(clock.instant());
                case FAILED -> progress.afterAFailedRead();
                case PAUSED, LOCKED_OUT, FORBIDDEN, REMOVED -> progress;
            });
        }
        return answer instanceof OrderAnswer.TooLarge large ? hold(tooLarge(large.reason())) : notShown(answer);
    }

    OrderUpdate tooLargeToStore(@Nullable LastRead read) {
        var held = Standing.held(
                List.of(tooLarge("Its books would take more than the 400 KB that the table allows a row.")));
        return reviewed(order.withLastRead(read).withoutFingerprint(), Review.of(held, order.booked()));
    }

    Optional<OrderUpdate> lagging(ShownOrder shown) {
        boolean behindWebhook = announced()
                .filter(told -> shown.updatedAt().isBefore(told.updatedAt()) && isRecent(told.heardAt()))
                .isPresent();
        // Times have whole seconds. Of two states in one second, the older is known only by a sale or payment that it
        // lacks.
        boolean behindInItsSecond = shown.updatedAt().equals(order.watermark())
                && isRecent(order.watermark())
                && shown instanceof OrderSnapshot snapshot
                && order.booked().isAheadOf(snapshot);
        return behindWebhook || behindInItsSecond || shown.updatedAt().isBefore(order.watermark())
                ? Optional.of(comeBack(platform + "'s API shows an older state of it than is already known."))
                : Optional.empty();
    }

    /** The shop gives one answer for an order that is deleted and for one that is not there yet, so what is known of it decides. */
    private OrderUpdate notShown(OrderAnswer answer) {
        LastRead read = order.lastRead();
        boolean saidToBeGone =
                messages.saysOrderNeedNotExist() || order.standing().saysDeleted();
        if (read != null && isRecent(read.createdAt()) && !saidToBeGone) {
            return comeBack(platform + " has shown the order and now does not, which so soon may be lag.");
        }
        if (read == null && messages.saysOrderNeedNotExist()) {
            return skip(platform + " has no such order: it is a test notification, or was deleted.");
        }
        boolean justHeardOf =
                order.status() == OrderStatus.SKIPPED && !messages.deliveries().isEmpty();
        if (read == null
                && (justHeardOf
                        || (order.status() == OrderStatus.WAITING
                                && isRecent(order.progress().since())))) {
            return comeBack(platform + " does not show the order yet.");
        }
        if (answer instanceof OrderAnswer.Hidden hidden) {
            return hold(new Hold(
                    HoldKind.OUT_OF_REACH.ofTheOrder(),
                    hidden.reason(),
                    hidden.fix() + " If the order was deleted, resolve it.",
                    Choice.dismiss(
                            "Leave its books as they are while " + platform + " hides it. This issues no document.")));
        }
        return read == null
                ? skip(((OrderAnswer.Gone) answer).reason())
                : reviewed(
                        order.withoutFingerprint(),
                        Bookkeeper.deleted(platform, order.booked(), order.dateOf(clock.instant())));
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
                messages.cause("It could not be read. " + why));
    }
}

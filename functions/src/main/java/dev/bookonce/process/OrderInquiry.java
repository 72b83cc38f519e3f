package dev.bookonce.process;

import dev.bookonce.ledger.Bookkeeper;
import dev.bookonce.ledger.booked.Hold;
import dev.bookonce.ledger.booked.Hold.Choice;
import dev.bookonce.ledger.booked.Policy;
import dev.bookonce.ledger.Review;
import dev.bookonce.ledger.booked.Standing;
import dev.bookonce.contract.api.OrderStatus;
import dev.bookonce.ledger.booked.BookedSoFar;
import dev.bookonce.ledger.booked.HoldKind;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.ledger.value.Amounts;
import dev.bookonce.shopify.admin.AdminApi;
import dev.bookonce.shopify.admin.Installation;
import dev.bookonce.shopify.admin.OrderReader;
import dev.bookonce.shopify.ShopifyTrouble;
import dev.bookonce.store.OpenOrder;
import dev.bookonce.store.row.OrderRecord;
import dev.bookonce.store.row.Progress.Announcement;
import dev.bookonce.store.row.Seen;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Asks Shopify about one order and makes sense of the answer. Trouble there is recorded on the order, not thrown. */
final class OrderInquiry {
    /** How long the API may trail a webhook. After that the webhook was wrong, and the API is believed. */
    private static final Duration LONGEST_LAG = Duration.ofMinutes(15);

    private static final Duration FIRST_LOOK = Duration.ofDays(1);

    private static final Hold OUT_OF_REACH = new Hold(
            HoldKind.OUT_OF_REACH.ofTheOrder(),
            "Shopify does not show orders older than 60 days to an app without the scope read_all_orders.",
            "Grant the app read_all_orders and retry the order. If the order was deleted, resolve it.",
            Choice.dismiss("Leave its books as they are while Shopify hides it. This issues no document."));

    private final AdminApi api;
    private final OrderRecord order;
    private final Policy policy;
    private final News news;
    private final Clock clock;
    private final @Nullable Announcement announced;

    OrderInquiry(AdminApi api, OpenOrder open, News news, Clock clock) {
        this.api = api;
        this.news = news;
        this.clock = clock;
        order = open.order();
        policy = open.shop().policy();
        announced = news.announcement(order).orElse(null);
    }

    static Hold tooLarge(String reason, BookedSoFar booked) {
        String what = booked.isBlank() ? "the order" : "what the order's timeline does not show as booked";
        return new Hold(
                HoldKind.TOO_LARGE.ofTheOrder(),
                reason,
                "Book " + what + " in the ERP by hand, then resolve the order.",
                Choice.dismiss("Book " + what
                        + ", and whatever happens to it later, in the ERP by hand. This issues no document."));
    }

    Reading reading() {
        if (order.booked().settlements().stream()
                .anyMatch(settlement -> settlement.hold().kind() == HoldKind.TOO_LARGE)) {
            return skip("It is too large, and a person has taken over its books.");
        }
        try {
            return OrderReader.read(api, order.id()).map(this::found).orElseGet(this::notFound);
        } catch (ShopifyTrouble trouble) {
            return trouble.kind() == ShopifyTrouble.Kind.TOO_LARGE
                    ? hold(tooLarge(trouble.reason(), order.booked()))
                    : comeBack(trouble.reason());
        }
    }

    private Reading found(OrderReader.Fetched fetched) {
        OrderSnapshot snapshot = fetched.order();
        Instant now = clock.instant();
        boolean behindWebhook = announced != null
                && snapshot.updatedAt().isBefore(announced.updatedAt())
                && isRecent(announced.heardAt());
        if (behindWebhook || snapshot.updatedAt().isBefore(order.watermark())) {
            return comeBack("Shopify's API shows an older state of it than is already known.");
        }
        Review review = Bookkeeper.review(snapshot, order.booked(), policy, now);
        var seen = new Seen(
                snapshot.name(),
                snapshot.createdAt(),
                snapshot.updatedAt(),
                snapshot.zone(),
                fetched.fingerprint(),
                policy,
                snapshot.currency(),
                Amounts.written(snapshot.currentTotal(), snapshot.currency()),
                review.findings());
        Reading reading = reviewed(order.with(seen), review);
        return review.standing().status() == OrderStatus.BOOKED
                ? nextLook(snapshot, now).map(reading::dueAt).orElse(reading)
                : reading;
    }

    /**
     * No listing shows that an order was deleted, so one that reserves stock is looked at again each time its age doubles,
     * for as long as Shopify is sure to show it.
     */
    private static Optional<Instant> nextLook(OrderSnapshot order, Instant now) {
        boolean reserves = order.cancelledAt() == null
                && order.lines().stream().anyMatch(line -> line.isStocked() && line.unfulfilled() > 0);
        Instant next = now.plus(Collections.max(List.of(FIRST_LOOK, Duration.between(order.createdAt(), now))));
        return Optional.of(next)
                .filter(time -> reserves && Installation.isRecent(order.createdAt(), time.plus(FIRST_LOOK)));
    }

    /** {@code order: null} is all that Shopify says of an order that is not there yet, too old to show, or deleted. */
    private Reading notFound() {
        Seen seen = order.seen();
        if (seen != null && isRecent(seen.createdAt()) && !news.saysOrderNeedNotExist()) {
            return comeBack("Shopify has shown the order and now does not, which so soon may be lag.");
        }
        if (seen != null) {
            return isOutOfReach(seen.createdAt())
                    ? hold(OUT_OF_REACH)
                    : reviewed(
                            order.withoutFingerprint(),
                            Bookkeeper.deleted(order.booked(), order.dateOf(clock.instant())));
        }
        if (news.saysOrderNeedNotExist()) {
            return skip("Shopify has no such order: it is a test notification, or was deleted.");
        }
        boolean justHeardOf =
                order.status() == OrderStatus.SKIPPED && !news.deliveries().isEmpty();
        if (justHeardOf
                || (order.status() == OrderStatus.WAITING
                        && isRecent(order.progress().since()))) {
            return comeBack("Shopify does not show the order yet.");
        }
        Instant createdAt = announced == null ? null : announced.createdAt();
        return createdAt != null && isOutOfReach(createdAt)
                ? hold(OUT_OF_REACH)
                : skip("Shopify has no such order, or hides it from an app without read_all_orders.");
    }

    private boolean isOutOfReach(Instant createdAt) {
        Instant now = clock.instant();
        return !Installation.isRecent(createdAt, now) && !Installation.read(api).seesOrdersOf(createdAt, now);
    }

    private boolean isRecent(Instant moment) {
        return clock.instant().isBefore(moment.plus(LONGEST_LAG));
    }

    private Reading reviewed(OrderRecord read, Review review) {
        return new Reading(
                read.with(order.progress().next(review.standing(), null, clock.instant())),
                review.basis(),
                review.missing());
    }

    /** A read that failed says nothing about a hold, which therefore stands. */
    private Reading comeBack(String reason) {
        Standing before = order.progress().standing();
        return unread(before.status() == OrderStatus.HELD ? before : Standing.waiting(reason));
    }

    private Reading hold(Hold hold) {
        boolean settled = order.booked().settlements().stream()
                .anyMatch(settlement -> settlement.hold().equals(hold.key()));
        return settled
                ? skip("It cannot be read, and a person has settled that. " + hold.reason())
                : unread(Standing.held(List.of(hold)));
    }

    private Reading skip(String reason) {
        return reviewed(order.withoutFingerprint(), Review.of(Standing.skipped(reason), order.booked()));
    }

    private Reading unread(Standing standing) {
        return Reading.none(order.with(order.progress().next(standing, announced, clock.instant())));
    }
}

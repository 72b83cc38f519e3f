package dev.bookonce.accounting;

import dev.bookonce.contract.api.ConnectionView;
import dev.bookonce.contract.api.OrderStatus;
import dev.bookonce.contract.api.Periods;
import dev.bookonce.contract.api.Requests;
import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.feed.PeriodChange;
import dev.bookonce.contract.feed.Unfinished;
import dev.bookonce.feed.Feeds;
import dev.bookonce.orders.OrderRepository;
import dev.bookonce.payouts.PayoutRepository;
import dev.bookonce.platform.Refusal;
import dev.bookonce.shops.Connections;
import dev.bookonce.shops.ListedShop;
import dev.bookonce.shops.Shop;
import dev.bookonce.sweep.JobProgress;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Optional;

/** Closes a shop's books up to a day, and reopens them. Each is a feed entry, and the feed's writer does the rest. */
public record Closing(Feeds feeds, OrderRepository orders, JobProgress jobs, Connections connections) {

    private static final ZoneId LAST_ZONE = ZoneOffset.ofHours(-12);

    public Periods periods(ListedShop shop) {
        return periods(shop, new PeriodLog(feeds, shop.domain()));
    }

    /** To close what is closed changes nothing. */
    public Periods close(Shop shop, Requests.Closing request, String by) {
        LocalDate through = request.closedThrough();
        var log = new PeriodLog(feeds, shop.domain());
        Periods before = periods(shop.listed(), log);
        if (before.isClosed(through)) {
            return before;
        }
        if (!before.isOver(through)) {
            throw Refusal.conflict(through + " is not over yet in the shop's time zone.");
        }
        Unfinished unfinished = unfinishedNow(shop.domain(), through);
        if (!request.force() && !unfinished.equals(Unfinished.NOTHING)) {
            throw Refusal.conflict("The period is unfinished: " + unfinished.inWords()
                    + ". Finish that, or close with force, and it is booked on the first open day.");
        }
        return append(shop, log, EntryType.PERIOD_CLOSED, new PeriodChange(through, by, null, unfinished));
    }

    /** To reopen what is open changes nothing. No entry is moved back. */
    public Periods reopen(Shop shop, Requests.Reopening request, String by) {
        var log = new PeriodLog(feeds, shop.domain());
        Periods before = periods(shop.listed(), log);
        return before.isClosed(request.closedThrough().plusDays(1))
                ? append(
                        shop,
                        log,
                        EntryType.PERIOD_REOPENED,
                        new PeriodChange(request.closedThrough(), by, request.reason(), null))
                : before;
    }

    /** For a day that is closed, what the entry that closed it found, so that its report stays as it is. */
    Unfinished unfinished(String shop, LocalDate day) {
        Optional<Unfinished> atClosing = Optional.empty();
        for (FeedEntry entry : new PeriodLog(feeds, shop).changes()) {
            PeriodChange change = entry.dataAs(PeriodChange.class);
            atClosing = change.closedThrough().isBefore(day)
                    ? Optional.empty()
                    : atClosing.or(() -> Optional.ofNullable(change.unfinished()));
        }
        return atClosing.orElseGet(() -> unfinishedNow(shop, day));
    }

    private Unfinished unfinishedNow(String shop, LocalDate day) {
        return new Unfinished(
                orders.countPlacedBy(shop, OrderStatus.HELD, day),
                orders.countPlacedBy(shop, OrderStatus.WAITING, day),
                orders.uninvoicedSince(shop).stream()
                        .filter(since -> !since.isAfter(day))
                        .count(),
                new PayoutRepository(feeds).countOutstandingBy(shop, day),
                jobs.isBackfilling(shop));
    }

    private Periods append(Shop shop, PeriodLog log, EntryType type, PeriodChange change) {
        log.append(shop.settings(), type, change);
        return periods(shop.listed());
    }

    private Periods periods(ListedShop shop, PeriodLog log) {
        return new Periods(log.closedThrough(), lastDayOver(shop), log.changes());
    }

    private LocalDate lastDayOver(ListedShop shop) {
        ConnectionView connection = connections.of(shop);
        // Until the shop has been reached its zone is not known, and the day must be over in every zone.
        ZoneId zone = connection.state() == ConnectionView.State.UNTRIED ? LAST_ZONE : connection.zone();
        return LocalDate.ofInstant(feeds.clock().instant(), zone).minusDays(1);
    }
}

package dev.bookonce.accounting;

import static java.util.Objects.requireNonNullElse;

import dev.bookonce.contract.api.Periods;
import dev.bookonce.contract.api.Requests;
import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.PeriodChange;
import dev.bookonce.contract.feed.Unfinished;
import dev.bookonce.feed.Days;
import dev.bookonce.orders.search.UnfinishedOrders;
import dev.bookonce.payouts.PayoutStanding;
import dev.bookonce.runtime.Refusal;
import dev.bookonce.statements.StatementStanding;
import dev.bookonce.support.Bounds;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

/** Closes a shop's books up to a day, and reopens them. Each is a feed entry, and the feed's writer does the rest. */
public record Closing(
        PeriodLog log, PayoutStanding payouts, StatementStanding statements, Look look, UnfinishedOrders orders) {

    public Periods periods() {
        return periods(log);
    }

    /** Closing a day that is already closed changes nothing. */
    public Periods close(Requests.Closing request, String by) {
        LocalDate through = request.closedThrough();
        if (periods().isClosed(through)) {
            return periods();
        }
        if (!periods().isOver(through)) {
            throw Refusal.conflict(through + " is not over yet in the shop's time zone.");
        }
        LooseEnds looseEnds = looseEnds(through);
        Unfinished unfinished = looseEnds.together();
        if (!request.force() && !unfinished.equals(Unfinished.NOTHING)) {
            String whyNoLook = requireNonNullElse(look.problem(), "A look has been asked for: try again in a minute.");
            throw Refusal.conflict("The period is unfinished: " + unfinished.inWords() + ". "
                    + (unfinished.notLookedAt()
                            ? whyNoLook + " If you close with force, what was missed"
                            : "Finish that, or close with force, and it")
                    + " is booked on the first open day.");
        }
        var change = new PeriodChange(
                through,
                by,
                null,
                unfinished,
                looseEnds.byMonths(),
                looseEnds.proven().orElse(null),
                looseEnds.statements());
        return periods(log.append(EntryType.PERIOD_CLOSED, change));
    }

    /** Reopening a day that is already open changes nothing. No entry is moved back. */
    public Periods reopen(Requests.Reopening request, String by) {
        if (!periods().isClosed(request.closedThrough().plusDays(1))) {
            return periods();
        }
        PeriodChange change = PeriodChange.reopening(request.closedThrough(), by, request.reason());
        return periods(log.append(EntryType.PERIOD_REOPENED, change));
    }

    /** Closed days keep the standing that their closing recorded, so that their report does not change. */
    PeriodStanding standing(Days days, AccountSums sums, ItemSums items) {
        if (periods().isClosed(days.to())) {
            Optional<PeriodChange> closing = log.closingOf(days.to());
            return PeriodStanding.of(
                    days,
                    log.closedOver(days),
                    closing.map(PeriodChange::proven),
                    closing.map(PeriodChange::statements).orElse(List.of()),
                    sums,
                    items);
        }
        LooseEnds looseEnds = looseEnds(days.to());
        boolean over = !days.to().isAfter(look.lastDayOver());
        return PeriodStanding.of(
                days,
                looseEnds.together(),
                over ? looseEnds.proven() : Optional.empty(),
                looseEnds.statements(),
                sums,
                items);
    }

    /** The day up to which the ages of that day's open items are counted. */
    LocalDate agesAsOf(LocalDate day) {
        return periods().isClosed(day) ? day : Bounds.min(day, look.today());
    }

    private LooseEnds looseEnds(LocalDate through) {
        LocalDate closed = log.closedThrough();
        Days open = closed == null ? Days.upTo(through) : new Days(closed.plusDays(1), through);
        return new LooseEnds(open, look, orders, payouts, statements);
    }

    private Periods periods(PeriodLog asOf) {
        return new Periods(asOf.closedThrough(), look.lastDayOver(), asOf.changes(), look.through(), look.problem());
    }
}

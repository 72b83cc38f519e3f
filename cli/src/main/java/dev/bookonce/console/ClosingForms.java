package dev.bookonce.console;

import dev.bookonce.client.ApiTrouble;
import dev.bookonce.client.ShopClient;
import dev.bookonce.contract.api.MonthReport;
import dev.bookonce.contract.api.Periods;
import dev.bookonce.contract.api.Requests;
import dev.bookonce.support.Digest;
import java.time.YearMonth;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/**
 * The forms that list a shop's orders and payouts (a "look"), close a month and reopen it. Closing and reopening are
 * refused if the books have changed since the page was drawn.
 */
final class ClosingForms {
    /**
     * The shop's job is started again after this many reloads, because a look can take several runs and a reported
     * problem may have been fixed.
     */
    private static final int RELOADS_TO_A_JOB = 5;

    private ClosingForms() {}

    /** Asks for a look, and leads to the page that confirms the closing once the look has finished. */
    static Answer look(Visit visit) {
        ShopClient shop = visit.shop();
        YearMonth month = MonthPages.month(visit);
        shop.askForALook();
        var reloads = new AtomicInteger();
        return Answer.awaiting(
                visit.link("months", month.toString(), "close") + "?look=asked",
                "A look at the shop's orders and payouts was asked for.",
                () -> {
                    boolean anotherJob = reloads.incrementAndGet() % RELOADS_TO_A_JOB == 0;
                    Periods periods = anotherJob ? shop.askForALook() : shop.periods();
                    if (periods.hasLookedAt(month.atEndOfMonth())) {
                        return Optional.of(new Notice.Done(
                                "The shop's orders and payouts were listed, and are in these figures."));
                    }
                    String problem = shop.status().backfilling() ? "A back-fill is under way." : periods.lookProblem();
                    return anotherJob && problem != null
                            ? Optional.of(new Notice.Done("The shop could not be looked at. " + problem))
                            : Optional.empty();
                });
    }

    static Answer close(Visit visit) {
        YearMonth month = MonthPages.month(visit);
        requireNoClosingSince(visit);
        MonthReport report = MonthPages.report(visit);
        String obstacle = report.obstacleToClosing().orElse("");
        if (!obstacle.isEmpty() && !obstacle.equals(visit.form().get("despite"))) {
            throw new ApiTrouble(409, "It was not closed. Read what is unfinished now.");
        }
        if (!figuresOf(report).equals(visit.form().get("figures"))) {
            throw new ApiTrouble(
                    409, "It was not closed, since more has been booked in it. These are its figures now.");
        }
        visit.shop().at("periods").post(new Requests.Closing(month.atEndOfMonth(), !obstacle.isEmpty()), Periods.class);
        return Answer.done(
                visit.link("months", month.toString()), "The books were closed through " + month.atEndOfMonth() + ".");
    }

    static Answer reopen(Visit visit) {
        YearMonth month = MonthPages.month(visit);
        requireNoClosingSince(visit);
        var reopening =
                new Requests.Reopening(month.atDay(1).minusDays(1), visit.form().get("reason"));
        visit.shop().at("periods", "reopen").post(reopening, Periods.class);
        return Answer.done(
                visit.link("months", month.toString()), "The books were reopened from " + month.atDay(1) + ".");
    }

    /** A digest of the month's figures, which changes whenever more is booked in the month. */
    static String figuresOf(MonthReport report) {
        return Digest.of(report.balances().trialBalance().stream()
                .flatMap(account ->
                        Stream.of(account.ownAccount(), account.debits(), account.credits(), account.closing()))
                .toArray());
    }

    /** Refuses a form from an outdated page, which could undo closings that the person has never seen. */
    private static void requireNoClosingSince(Visit visit) {
        if (visit.shop().periods().changes().size() != visit.form().number("closings")) {
            throw new ApiTrouble(
                    409, "The books have been closed or reopened since you looked, so nothing was changed.");
        }
    }
}

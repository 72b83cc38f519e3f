package dev.bookonce.console;

import dev.bookonce.cli.books.Download;
import dev.bookonce.client.ApiTrouble;
import dev.bookonce.contract.api.DaySales;
import dev.bookonce.contract.api.MonthReport;
import dev.bookonce.contract.api.OpenItem;
import dev.bookonce.contract.api.Periods;
import dev.bookonce.contract.api.Requests;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** A month's report and files, and closing it. */
final class MonthPages {
    record Offer(String title, String file) {}

    private MonthPages() {}

    /** The month that is next to be closed or, if none has been yet, the last that has ended. */
    static Reply next(Visit visit) {
        LocalDate closed = visit.shop().periods().closedThrough();
        return new Reply.SeeOther(visit.link(
                "months",
                YearMonth.from(closed == null ? visit.today().minusMonths(1) : closed.plusDays(1))
                        .toString()));
    }

    static Reply one(Visit visit) {
        YearMonth month = month(visit);
        Map<String, Object> model = standing(visit, month);
        model.put(
                "chart",
                SalesChart.of(
                        month,
                        visit.shop()
                                .at("sales")
                                .with("from", month.atDay(1))
                                .with("to", month.atEndOfMonth())
                                .with("limit", 1000)
                                .items(DaySales.class)));
        model.put(
                "downloads",
                Stream.of(Download.values())
                        .map(each -> new Offer(each.title, each.file))
                        .toList());
        return visit.page("month", model);
    }

    static Reply download(Visit visit) {
        YearMonth month = month(visit);
        Download download = Stream.of(Download.values())
                .filter(each -> each.file.equals(visit.path("file")))
                .findFirst()
                .orElseThrow(() -> new ApiTrouble(404, "There is no such file."));
        return new Reply.File(
                visit.shop().domain().replaceFirst("\\..*", "") + "-" + month + "-" + download.file,
                out -> download.write(visit.shop(), month, out));
    }

    static Reply beforeClosing(Visit visit) {
        return visit.page("close", standing(visit, month(visit)));
    }

    /** Only over the obstacle that the person has seen and accepted. */
    static Answer close(Visit visit) {
        YearMonth month = month(visit);
        requireNoClosingSince(visit);
        String obstacle = report(visit, month).obstacleToClosing().orElse("");
        if (!obstacle.isEmpty() && !obstacle.equals(visit.form().get("despite"))) {
            throw new ApiTrouble(409, "It was not closed. Read what is unfinished now.");
        }
        visit.shop().at("periods").post(new Requests.Closing(month.atEndOfMonth(), !obstacle.isEmpty()), Periods.class);
        return Answer.done(
                visit.link("months", month.toString()), "The books were closed through " + month.atEndOfMonth() + ".");
    }

    static Answer reopen(Visit visit) {
        YearMonth month = month(visit);
        requireNoClosingSince(visit);
        visit.shop()
                .at("periods", "reopen")
                .post(
                        new Requests.Reopening(
                                month.atDay(1).minusDays(1), visit.form().get("reason")),
                        Periods.class);
        return Answer.done(
                visit.link("months", month.toString()), "The books were reopened from " + month.atDay(1) + ".");
    }

    /** To reopen from an old page could undo closings that the person has never seen. */
    private static void requireNoClosingSince(Visit visit) {
        if (visit.shop().periods().changes().size() != visit.form().number("closings")) {
            throw new ApiTrouble(
                    409, "The books have been closed or reopened since you looked, so nothing was changed.");
        }
    }

    private static Map<String, Object> standing(Visit visit, YearMonth month) {
        // Asked first, so that a month is never shown as closed with figures from before it was.
        Periods periods = visit.shop().periods();
        MonthReport report = report(visit, month);
        return new HashMap<>(Map.of(
                "month",
                month.toString(),
                "name",
                month.format(DateTimeFormatter.ofPattern("MMMM uuuu", Locale.US)),
                "before",
                month.minusMonths(1).toString(),
                "after",
                month.plusMonths(1).toString(),
                "closed",
                periods.isClosed(month.atEndOfMonth()),
                "over",
                periods.isOver(month.atEndOfMonth()),
                "closings",
                periods.changes(),
                "report",
                report,
                "obstacle",
                report.obstacleToClosing().orElse(""),
                "itemNames",
                report.balances().openItems().stream().map(OpenItem::inWords).toList()));
    }

    private static MonthReport report(Visit visit, YearMonth month) {
        return visit.shop().report(month.atDay(1), month.atEndOfMonth());
    }

    private static YearMonth month(Visit visit) {
        return YearMonth.parse(visit.path("month"));
    }
}

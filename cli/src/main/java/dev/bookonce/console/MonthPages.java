package dev.bookonce.console;

import static java.util.Objects.requireNonNullElse;

import dev.bookonce.cli.books.Download;
import dev.bookonce.cli.datev.DatevExport;
import dev.bookonce.client.ApiTrouble;
import dev.bookonce.client.report.RowsLeftOver;
import dev.bookonce.contract.api.MonthReport;
import dev.bookonce.contract.api.Periods;
import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.feed.PeriodChange;
import dev.bookonce.contract.feed.Unfinished;
import dev.bookonce.support.Words;
import java.time.Instant;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** A month's report and files, and the page that confirms its closing. */
final class MonthPages {
    record Offer(String title, String file) {}

    record Change(Instant at, String what, String by, String why) {}

    private MonthPages() {}

    /** Redirects to the next month to close or, if none has ever been closed, to last month. */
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
                "downloads",
                Download.offeredOn(visit.shop().status().platform())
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
        return new Reply.File(fileNameOf(visit) + "-" + download.file, out -> download.write(visit.shop(), month, out));
    }

    static Reply beforeClosing(Visit visit) {
        return visit.page("close", standing(visit, month(visit)));
    }

    static MonthReport report(Visit visit) {
        YearMonth month = month(visit);
        return visit.shop().report(month.atDay(1), month.atEndOfMonth());
    }

    static YearMonth month(Visit visit) {
        return YearMonth.parse(visit.path("month"));
    }

    static String nameOf(YearMonth month) {
        return month.format(DateTimeFormatter.ofPattern("MMMM uuuu", Locale.US));
    }

    /** Such as acme-2026-11. */
    static String fileNameOf(Visit visit) {
        return visit.shop().domain().replaceFirst("\\..*", "") + "-" + month(visit);
    }

    private static Map<String, Object> standing(Visit visit, YearMonth month) {
        // The periods are read before the report, so that a closed month is never shown with figures from before
        // its closing.
        Periods periods = visit.shop().periods();
        MonthReport report = report(visit);
        boolean over = periods.isOver(month.atEndOfMonth());
        var model = new HashMap<String, Object>();
        model.put("month", month.toString());
        model.put("name", nameOf(month));
        model.put("before", month.minusMonths(1).toString());
        model.put("after", month.plusMonths(1).toString());
        model.put("closed", periods.isClosed(month.atEndOfMonth()));
        model.put("over", over);
        model.put("lookProblem", Words.text(periods.lookProblem()));
        model.put("closings", periods.changes().size());
        model.put("history", history(periods, month));
        model.put("report", report);
        model.put("chart", SalesChart.of(month, report.sales().stream()));
        model.put("servesDatev", DatevExport.canServe(report));
        model.put(
                "cards",
                ReportCard.of(report, over ? "on " + report.to() : "today", periods.isClosed(month.atEndOfMonth())));
        model.put("figures", ClosingForms.figuresOf(report));
        model.put("obstacle", report.obstacleToClosing().orElse(""));
        model.put("awaitingAPayout", report.unfinished().awaitingAPayout());
        model.put(
                "rowsLeftOver",
                periods.isClosed(month.atEndOfMonth()) ? List.of() : RowsLeftOver.inWords(report, visit.shop()));

        return model;
    }

    /** The closings and reopenings that changed how much of the month is closed. */
    private static List<Change> history(Periods periods, YearMonth month) {
        var history = new ArrayList<Change>();
        long daysClosed = 0;
        for (FeedEntry change : periods.changes()) {
            LocalDate through = change.dataAs(PeriodChange.class).closedThrough();
            long days = month.atDay(1)
                    .datesUntil(month.plusMonths(1).atDay(1))
                    .filter(day -> !day.isAfter(through))
                    .count();
            if (days != daysClosed) {
                history.add(inWords(change));
            }
            daysClosed = days;
        }
        return history;
    }

    private static Change inWords(FeedEntry entry) {
        PeriodChange change = entry.dataAs(PeriodChange.class);
        if (entry.type() == EntryType.PERIOD_REOPENED) {
            return new Change(
                    entry.at(),
                    "Reopened from " + change.closedThrough().plusDays(1),
                    change.by(),
                    Words.text(change.reason()));
        }
        String despite =
                requireNonNullElse(change.unfinished(), Unfinished.NOTHING).inWords();
        return new Change(
                entry.at(),
                "Closed through " + change.closedThrough(),
                change.by(),
                despite.isEmpty() ? "" : "Forced, with " + despite);
    }
}
